package cordon.problem.p9169;

import cordon.contest.compare.Suspect;
import cordon.game.Board;
import cordon.game.Contact;
import cordon.game.GuardTurn;
import cordon.game.MovePattern;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way in which solutions of P9169 go wrong, in the order of the diagnosis. */
public enum PawnMistake {
    PAWN_STEPS_DOWN("pawn-steps-down", Kind.RULE),
    PAWN_CANNOT_CAPTURE("pawn-cannot-capture", Kind.RULE),
    PAWN_DIES_ON_CONTACT("pawn-dies-on-contact", Kind.RULE),
    GUARDS_SHARE("guards-share", Kind.RULE),
    BLACK_STARTS("black-starts", Kind.RULE),
    STUCK_IS_TIE("stuck-is-tie", Kind.RULE),
    ROUNDS("rounds", Kind.ANSWER),
    OFF_BY_ONE("off-by-one", Kind.ANSWER),
    WINNER_SWAPPED("winner-swapped", Kind.ANSWER),
    ALL_TIE("all-tie", Kind.ANSWER),
    DEPTH_LIMIT("depth-limit", Kind.ANSWER),
    LEFT_OVER_STATE("left-over-state", Kind.SYMPTOM),
    WRONG_LENGTH("wrong-length", Kind.SYMPTOM),
    FALSE_TIE("false-tie", Kind.SYMPTOM),
    ONE_COLUMN("one-column", Kind.SYMPTOM),
    NOT_SQUARE("not-square", Kind.SYMPTOM);

    /** How much a mistake explains. */
    enum Kind {
        /** The program solves another game, and that reproduces all of its output. */
        RULE,
        /** It reports the true game wrongly, and that reproduces all of its output. */
        ANSWER,
        /** The wrong answers have something in common, which is only a lead. */
        SYMPTOM
    }

    private final String id;
    private final Kind kind;

    PawnMistake(String id, Kind kind) {
        this.id = id;
        this.kind = kind;
    }

    /** The mistake that a diagnosis named, if any. */
    static @Nullable PawnMistake of(@Nullable Suspect suspect) {
        for (PawnMistake mistake : values()) {
            if (mistake.suspect().equals(suspect)) {
                return mistake;
            }
        }
        return null;
    }

    static List<Suspect> suspects(List<PawnMistake> mistakes) {
        List<Suspect> suspects = new ArrayList<>();
        for (PawnMistake mistake : mistakes) {
            suspects.add(mistake.suspect());
        }
        return suspects;
    }

    public Suspect suspect() {
        return new Suspect(id, isCause());
    }

    Kind kind() {
        return kind;
    }

    /** Whether it is a finding, not just a lead. */
    boolean isCause() {
        return kind != Kind.SYMPTOM;
    }

    /** The board under the rules that a program with this mistake plays by. */
    Board misread(Board board) {
        Rules rules = board.rules();
        return board.withRules(
                switch (this) {
                    case PAWN_STEPS_DOWN ->
                        rules.with(Side.RUNNER, rules.runner().withMoves(MovePattern.STEP));
                    case PAWN_CANNOT_CAPTURE ->
                        rules.with(Side.RUNNER, rules.runner().withContact(Contact.ILLEGAL));
                    case PAWN_DIES_ON_CONTACT ->
                        rules.with(Side.RUNNER, rules.runner().withContact(Contact.LOSES));
                    case GUARDS_SHARE -> rules.withGuardTurn(GuardTurn.ONE_SHARING);
                    case BLACK_STARTS -> rules.withStarts(Side.RUNNER);
                    case STUCK_IS_TIE -> rules.withStuckLoses(false);
                    default -> rules;
                });
    }

    /** What a program with this mistake prints for a true value, where that alone decides it. */
    Value misreport(Value truth) {
        Side winner = truth.winner();
        if (winner == null) {
            return truth;
        }
        return switch (this) {
            case ROUNDS -> Value.win(winner, (truth.plies() + 1) / 2);
            case OFF_BY_ONE -> truth.onePlyEarlier();
            case WINNER_SWAPPED -> Value.win(winner.other(), truth.plies());
            case ALL_TIE -> Value.UNDECIDED;
            default -> truth;
        };
    }
}
