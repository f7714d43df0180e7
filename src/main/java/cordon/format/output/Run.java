package cordon.format.output;

import java.util.ArrayList;
import java.util.List;

/**
 * One run of a contestant's program.
 *
 * @param name of the test's file, without its extension; empty for a run that the contestant made alone
 * @param cases what the program was given
 */
public record Run<C>(String name, List<C> cases, String output, Exit exit) {
    /** How the program ended. */
    public enum Exit {
        IN_TIME,

        /** It finished, but after the judge's time limit. */
        SLOW,

        /** The run script stopped it. */
        TIMED_OUT,
        CRASHED
    }

    /** A run that the contestant made alone: it has no name, and nothing is known against it but its output. */
    public static <C> Run<C> pasted(List<C> cases, String output) {
        return new Run<>("", cases, output, Exit.IN_TIME);
    }

    /** The cases of all the runs, in order. */
    public static <C> List<C> cases(List<Run<C>> runs) {
        List<C> cases = new ArrayList<>();
        for (Run<C> run : runs) {
            cases.addAll(run.cases);
        }
        return cases;
    }
}
