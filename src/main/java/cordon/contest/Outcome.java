package cordon.contest;

import cordon.text.Message;

/** What the judge would make of one run. */
public enum Outcome {
    PASSED("AC", "contest.outcome.passed"),
    WRONG("WA", "contest.outcome.wrong"),
    /** Every answer is right, but not written as the judge wants it. */
    MALFORMED("PE", "contest.outcome.malformed"),
    TOO_SLOW("TLE", "contest.outcome.slow"),
    CRASHED("RE", "contest.outcome.crashed");

    private final String code;
    private final String key;

    Outcome(String code, String key) {
        this.code = code;
        this.key = key;
    }

    /** The letters by which judges call it in any language. */
    public String code() {
        return code;
    }

    public Message title() {
        return Message.of(key);
    }
}
