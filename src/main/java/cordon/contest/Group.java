package cordon.contest;

import cordon.problem.p9169.PawnGroup;
import cordon.text.Message;

/**
 * The P9169 judge's five groups of tests, each with a promise about its boards that programs rely on.
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public enum Group {
    TIE_OR_STUCK,
    WALLED_ROW,
    ONE_COLUMN,
    SHORT,
    ANY;

    /** The group of a test. A number that the judge does not use, such as a sample's 0, promises nothing. */
    public static Group of(int test) {
        return valueOf(PawnGroup.of(test).name());
    }

    /** The group's test numbers and its promise. */
    public Message title() {
        return PawnGroup.valueOf(name()).title();
    }
}
