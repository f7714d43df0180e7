package cordon.format;

import cordon.format.output.Results;
import cordon.text.Message;
import java.util.Collections;
import java.util.List;

/**
 * The file in which the run scripts gather a program's runs on P9169 tests.
 *
 * @param runs at least one
 * @param notes what was assumed
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public record ResultsFile(List<TestRun> runs, List<Message> notes) {
    public static final String SIGNATURE = Results.SIGNATURE;
    public static final int VERSION = Results.VERSION;

    /** Whether the text claims to be a results file, of any version. */
    public static boolean recognise(String text) {
        return Results.recognise(text);
    }

    /** Reads a text that {@link #recognise} accepts. A file cut short gives the runs that are whole. */
    public static ResultsFile read(String text) {
        Results<Reading> results = Results.read(text, input -> {
            Reading reading = BoardFormat.P9169.read(input);
            // Once for each board, so that they count towards the limit.
            return Collections.nCopies(reading.boards().size(), reading);
        });
        List<TestRun> runs = results.runs().stream()
                .map(run -> new TestRun(
                        run.name(),
                        run.cases().get(0),
                        run.output(),
                        TestRun.Exit.valueOf(run.exit().name())))
                .toList();
        return new ResultsFile(runs, results.notes());
    }
}
