package cordon.app;

import cordon.format.Betza;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Contact;
import cordon.game.Game;
import cordon.game.Grid;
import cordon.game.GuardTurn;
import cordon.game.Home;
import cordon.game.MovePattern;
import cordon.game.Preset;
import cordon.game.Role;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.SideRules;
import cordon.game.Zone;
import cordon.game.Zones;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A board's rules, stated back in plain words, and what in them makes no sense. */
public final class Rulebook {
    /** For each pattern that has words of its own, their key by its notation. */
    private static final Map<String, String> FAMILIAR_PATTERNS = Map.ofEntries(
            Map.entry("0", "rulebook.pattern.0"),
            Map.entry("W", "rulebook.pattern.W"),
            Map.entry("F", "rulebook.pattern.F"),
            Map.entry("WF", "rulebook.pattern.WF"),
            Map.entry("WD", "rulebook.pattern.WD"),
            Map.entry("N", "rulebook.pattern.N"),
            Map.entry("fsW", "rulebook.pattern.fsW"),
            Map.entry("fF", "rulebook.pattern.fF"),
            Map.entry("R", "rulebook.pattern.R"),
            Map.entry("B", "rulebook.pattern.B"),
            Map.entry("RB", "rulebook.pattern.RB"));

    private Rulebook() {}

    /** A preset's own description while its rules are unchanged, and otherwise the statement. */
    public static Message summary(Board board) {
        return board.rules().equals(board.preset().rules()) ? board.preset().word("rules") : statement(board);
    }

    public static Message statement(Board board) {
        Rules rules = board.rules();
        Preset preset = board.preset();
        Message text = Message.of("rulebook.starts", preset.player(rules.starts()));
        for (Side side : List.of(rules.starts(), rules.starts().other())) {
            for (Message sentence : side(board, side)) {
                text = then(text, sentence);
            }
        }
        if (board.arena() instanceof Grid grid && grid.wraps()) {
            text = then(text, Message.of("rulebook.wraps"));
        }
        Side undecided = rules.undecidedWinner();
        text = then(text, Message.of(rules.stuckLoses() ? "rulebook.stuckLoses" : "rulebook.stuckUndecided"));
        return then(
                text,
                undecided == null
                        ? Message.of("rulebook.draw")
                        : Message.of("rulebook.undecidedWins", preset.player(undecided)));
    }

    private static List<Message> side(Board board, Side side) {
        Rules rules = board.rules();
        SideRules own = rules.of(side);
        Message player = board.preset().player(side);
        Message piece = board.preset().piece(side);
        Message how = board.arena() instanceof Grid ? pattern(own.moves()) : Message.of("rulebook.alongEdge");
        boolean several = side == Side.GUARDS && rules.guardCount() > 1;
        boolean together = side == Side.GUARDS && rules.guardTurn() == GuardTurn.ALL_AT_ONCE;
        List<Message> sentences = new ArrayList<>();
        if (several) {
            String key = together
                    ? "rulebook.all"
                    : rules.guardTurn().shares() ? "rulebook.oneSharing" : "rulebook.oneApart";
            sentences.add(Message.of(key, piece, how, rules.guardCount()));
        } else {
            sentences.add(Message.of("rulebook.moves", piece, how));
        }
        if (side == Side.RUNNER && rules.runnerSpeed() > 1) {
            sentences.add(Message.of(
                    "rulebook.speed", rules.runnerSpeed(), board.preset().piece(Side.GUARDS)));
        }
        if (own.mayStay() || together) {
            sentences.add(Message.of("rulebook.mayStay", piece));
        }
        String contact = switch (own.contact()) {
            case WINS -> "rulebook.contactWins";
            case ILLEGAL -> "rulebook.contactIllegal";
            case LOSES -> "rulebook.contactLoses";
        };
        sentences.add(Message.of(contact, player));
        if (board.arena() instanceof Grid && own.home() != Home.NONE) {
            sentences.add(Message.of(own.home() == Home.TOP_ROW ? "rulebook.topRow" : "rulebook.bottomRow", player));
        }
        if (board.arena().zones().of(Zone.goal(side)).count() > 0) {
            sentences.add(Message.of("rulebook.goal", player));
        }
        if (board.arena().zones().of(Zone.forbidden(side)).count() > 0) {
            sentences.add(Message.of("rulebook.forbidden", player));
        }
        return sentences;
    }

    /** The familiar patterns in words, and any other by its notation. */
    private static Message pattern(MovePattern pattern) {
        String notation = Betza.write(pattern);
        String familiar = FAMILIAR_PATTERNS.get(notation);
        if (familiar != null) {
            return Message.of(familiar);
        }
        int range = pattern.offsets().get(0).range();
        return pattern.equals(MovePattern.slide(range))
                ? Message.of("rulebook.slide", range)
                : Message.of("rulebook.notation", notation);
    }

    /** Combinations that are legal but cannot be what was meant. */
    public static List<Message> oddities(Board board, Game game) {
        Rules rules = board.rules();
        List<Message> oddities = new ArrayList<>();
        for (Side side : Side.values()) {
            Message player = board.preset().player(side);
            Role role = game.role(side);
            Role enemy = game.role(side.other());
            boolean together = side == Side.GUARDS && rules.guardTurn() == GuardTurn.ALL_AT_ONCE;
            boolean enemyCanStall = rules.of(side.other()).mayStay()
                    || (side == Side.RUNNER && rules.guardTurn() == GuardTurn.ALL_AT_ONCE);
            if (board.arena() instanceof Grid
                    && rules.of(side).moves().offsets().isEmpty()) {
                oddities.add(Message.of("odd.noMoves", player));
            } else if (board.arena() instanceof Grid grid && grid.darkOnly() && !canMove(role, game.cells())) {
                oddities.add(Message.of("odd.lightSquares", player));
            }
            boolean canWin = role.goal().count() > 0
                    || role.contact() == Contact.WINS
                    || rules.undecidedWinner() == side
                    || (rules.stuckLoses() && !enemyCanStall);
            if (!canWin) {
                oddities.add(
                        Message.of(enemy.contact() == Contact.LOSES ? "odd.onlyBlunder" : "odd.cannotWin", player));
            }
            Zones zones = board.arena().zones();
            if (Cells.where(
                                    game.cells(),
                                    cell -> zones.of(Zone.goal(side)).has(cell)
                                            && !role.allowed().has(cell))
                            .count()
                    > 0) {
                oddities.add(Message.of("odd.barredGoal", player));
            }
            if (together && !rules.guards().mayStay()) {
                oddities.add(Message.of("odd.mustStay"));
            }
        }
        return oddities;
    }

    private static boolean canMove(Role role, int cells) {
        for (int cell = 0; cell < cells; cell++) {
            if (role.targets(cell).length > (role.reaches(cell, cell) ? 1 : 0)) {
                return true;
            }
        }
        return false;
    }

    private static Message then(Message first, Message second) {
        return Message.of("rulebook.then", first, second);
    }
}
