package cordon.contest;

import cordon.contest.compare.Suspect;
import cordon.text.Message;
import java.util.Locale;

/**
 * A way in which solutions of P9169 go wrong, in the order of the diagnosis.
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public enum Mistake {
    PAWN_STEPS_DOWN,
    PAWN_CANNOT_CAPTURE,
    PAWN_DIES_ON_CONTACT,
    GUARDS_SHARE,
    BLACK_STARTS,
    STUCK_IS_TIE,
    ROUNDS,
    OFF_BY_ONE,
    WINNER_SWAPPED,
    ALL_TIE,
    DEPTH_LIMIT,
    LEFT_OVER_STATE,
    WRONG_LENGTH,
    FALSE_TIE,
    ONE_COLUMN,
    NOT_SQUARE;

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it is a finding, not just a lead. */
    public boolean isCause() {
        return compareTo(LEFT_OVER_STATE) < 0;
    }

    public Message title() {
        return suspect().title();
    }

    /** What to look for in the program. */
    public Message advice() {
        return suspect().advice();
    }

    private Suspect suspect() {
        return Suspect.symptom(id());
    }
}
