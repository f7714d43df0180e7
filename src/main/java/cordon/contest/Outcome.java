package cordon.contest;

/** What the judge would make of one run. */
public enum Outcome {
    PASSED,
    WRONG,
    /** Every answer is right, but not written as the judge wants it. */
    MALFORMED,
    /** Every answer is right, but late. */
    SLOW,
    TIMED_OUT,
    CRASHED
}
