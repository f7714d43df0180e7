package cordon.cli.judge;

import java.time.Duration;

/** The moment at which a stage of the judging should stop. */
record Deadline(long nanos) {
    static Deadline in(Duration time) {
        return new Deadline(System.nanoTime() + time.toNanos());
    }

    boolean passed() {
        return System.nanoTime() - nanos >= 0;
    }
}
