package cordon.cli.judge;

import cordon.text.Message;

/** What the judge makes of a program, by the letters that judges use in any language. */
public enum Verdict {
    AC("contest.outcome.passed"),
    WA("contest.outcome.wrong"),
    RE("contest.outcome.crashed"),
    TLE("contest.outcome.slow"),
    CE("cli.judge.notCompiled");

    private final String key;

    Verdict(String key) {
        this.key = key;
    }

    Message title() {
        return Message.of(key);
    }
}
