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
                    new SideRules(MovePattern.PAWN, Home.TOP_ROW, Contact.WINS),
                    new SideRules(MovePattern.STEP, Home.NONE, Contact.WINS),
                    2,
                    GuardTurn.ONE_APART,
                    Side.GUARDS,
                    true));

    /** TheEasyChase, TopCoder SRM 423. */
    public static final Preset CHASE = new Preset(
            "chase",
            new Rules(
                    new SideRules(MovePattern.STEP, Home.NONE, Contact.WINS),
                    new SideRules(MovePattern.STEP_OR_LEAP, Home.NONE, Contact.WINS),
                    1,
                    GuardTurn.ONE_APART,
                    Side.RUNNER,
                    true));

    public static final List<Preset> ALL = List.of(PAWN, CHASE);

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
