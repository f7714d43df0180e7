package cordon.game;

import cordon.text.Message;
import java.util.List;

/**
 * A named game. The id stands in links, and picks the game's words in the message bundles and its pieces on the page.
 */
public record Preset(String id, Rules rules) {
    /** Pawn and Guards, Luogu P9169. */
    public static final Preset PAWN = new Preset(
            "pawn",
            new Rules(
                    new SideRules(MovePattern.leaps(-1, 0, 0, -1, 0, 1), false, Home.TOP_ROW, Contact.WINS),
                    new SideRules(MovePattern.STEP, false, Home.NONE, Contact.WINS),
                    2,
                    GuardTurn.ONE_APART,
                    Side.GUARDS,
                    true,
                    null));

    /** TheEasyChase, TopCoder SRM 423. */
    public static final Preset CHASE = new Preset(
            "chase",
            new Rules(
                    new SideRules(MovePattern.STEP, false, Home.NONE, Contact.WINS),
                    new SideRules(
                            MovePattern.leaps(-1, 0, 0, -1, 0, 1, 1, 0, -2, 0, 0, -2, 0, 2, 2, 0),
                            false,
                            Home.NONE,
                            Contact.WINS),
                    1,
                    GuardTurn.ONE_APART,
                    Side.RUNNER,
                    true,
                    null));

    /** Fox and Hounds, on the dark squares. */
    public static final Preset FOX = new Preset(
            "fox",
            new Rules(
                    new SideRules(
                            MovePattern.leaps(-1, -1, -1, 1, 1, -1, 1, 1), false, Home.BOTTOM_ROW, Contact.ILLEGAL),
                    new SideRules(MovePattern.leaps(-1, -1, -1, 1), false, Home.NONE, Contact.ILLEGAL),
                    4,
                    GuardTurn.ONE_APART,
                    Side.RUNNER,
                    true,
                    null));

    /** Hare and Hounds. Its graph gives the hare's goal, and the edges that hounds cannot take back. */
    public static final Preset HARE = new Preset(
            "hare",
            new Rules(
                    new SideRules(MovePattern.STEP, false, Home.NONE, Contact.ILLEGAL),
                    new SideRules(MovePattern.STEP, false, Home.NONE, Contact.ILLEGAL),
                    3,
                    GuardTurn.ONE_APART,
                    Side.GUARDS,
                    true,
                    Side.RUNNER));

    /** Cops and Robber. */
    public static final Preset COPS = new Preset(
            "cops",
            new Rules(
                    new SideRules(MovePattern.STEP, true, Home.NONE, Contact.LOSES),
                    new SideRules(MovePattern.STEP, true, Home.NONE, Contact.WINS),
                    2,
                    GuardTurn.ALL_AT_ONCE,
                    Side.GUARDS,
                    true,
                    Side.RUNNER));

    /** Cat and Mouse, LeetCode 913. Its graph gives the hole: the mouse's goal, forbidden to the cat. */
    public static final Preset CAT = new Preset(
            "cat",
            new Rules(
                    new SideRules(MovePattern.STEP, false, Home.NONE, Contact.LOSES),
                    new SideRules(MovePattern.STEP, false, Home.NONE, Contact.WINS),
                    1,
                    GuardTurn.ONE_APART,
                    Side.RUNNER,
                    true,
                    null));

    /** Cat and Mouse II, LeetCode 1728. Its grid gives the food, a goal of both sides. */
    public static final Preset CAT_GRID = new Preset(
            "cat2",
            new Rules(
                    new SideRules(MovePattern.slide(2), true, Home.NONE, Contact.LOSES),
                    new SideRules(MovePattern.slide(2), true, Home.NONE, Contact.WINS),
                    1,
                    GuardTurn.ONE_APART,
                    Side.RUNNER,
                    true,
                    Side.GUARDS));

    public static final List<Preset> ALL = List.of(PAWN, CHASE, FOX, HARE, COPS, CAT, CAT_GRID);

    public Message title() {
        return word("title");
    }

    /** What the player is called, such as "Red". */
    public Message player(Side side) {
        return word(side == Side.RUNNER ? "runner.player" : "guards.player");
    }

    /** What one of the side's pieces is called within a sentence, such as "guard". */
    public Message piece(Side side) {
        return word(side == Side.RUNNER ? "runner.piece" : "guards.piece");
    }

    /** The game's own entry of this name in the bundles. */
    public Message word(String name) {
        return Message.of("preset." + id + "." + name);
    }
}
