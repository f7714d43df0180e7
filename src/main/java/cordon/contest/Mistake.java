package cordon.contest;

import cordon.game.Board;
import cordon.game.Contact;
import cordon.game.GuardTurn;
import cordon.game.MovePattern;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.Value;
import cordon.text.Message;

/** A way in which solutions of P9169 go wrong, in the order of the diagnosis. */
public enum Mistake {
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

    Mistake(String id, Kind kind) {
        this.id = id;
        this.kind = kind;
    }

    public String id() {
        return id;
    }

    Kind kind() {
        return kind;
    }

    /** Whether it is a finding, not just a lead. */
    public boolean isCause() {
        return kind != Kind.SYMPTOM;
    }

    public Message title() {
        return Message.of("contest.mistake." + id);
    }

    /** What to look for in the program. */
    public Message advice() {
        return Message.of("contest.mistake." + id + ".advice");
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
