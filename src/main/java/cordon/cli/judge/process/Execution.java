package cordon.cli.judge.process;

import java.time.Duration;

/**
 * How one run of a program went.
 *
 * @param output what it wrote to {@code zu.out}, or else to standard output
 * @param errors its standard error, without the middle if that is long
 */
public record Execution(Ending ending, int exitCode, Duration time, String output, String errors) {
    public enum Ending {
        /** It ended by itself, or by a signal of its own making. */
        EXITED,
        TIMED_OUT,
        /** It was stopped for writing too much. */
        FLOODED
    }

    public boolean succeeded() {
        return ending == Ending.EXITED && exitCode == 0;
    }
}
