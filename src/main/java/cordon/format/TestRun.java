package cordon.format;

import cordon.game.Board;
import java.util.ArrayList;
import java.util.List;

/**
 * One run of a contestant's program, as the run scripts record it.
 *
 * @param name of the test's file, without its extension
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public record TestRun(String name, Reading input, String output, Exit exit) {
    /** How the program ended. */
    public enum Exit {
        IN_TIME,
        /** It finished, but after the judge's one second. */
        SLOW,
        /** The script stopped it. */
        TIMED_OUT,
        CRASHED
    }

    /** A run that the contestant made alone: it has no name, and nothing is known against it but its output. */
    public static TestRun pasted(Reading input, String output) {
        return new TestRun("", input, output, Exit.IN_TIME);
    }

    /** The boards of all the runs, in order. */
    public static List<Board> boards(List<TestRun> runs) {
        List<Board> boards = new ArrayList<>();
        for (TestRun run : runs) {
            boards.addAll(run.input().boards());
        }
        return boards;
    }
}
