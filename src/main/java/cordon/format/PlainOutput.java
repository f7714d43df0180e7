package cordon.format;

import cordon.format.output.LineComparison;
import cordon.text.Message;
import java.util.List;

/**
 * What a program printed, compared line by line with the judge's output.
 *
 * @param wrong the wrong lines, from 0, up to {@link #MOST_WRONG} of them
 * @param printed for each of those, the program's line, or "" if it gave none
 * @param faults what the judge would reject apart from that, and where a long line first goes wrong
 */
public record PlainOutput(List<Integer> wrong, List<String> printed, List<Message> faults, List<Message> notes) {
    public static final int MOST_WRONG = 10_000;

    /**
     * Compares an output with the judge's.
     *
     * @deprecated kept for programs written against the first release
     */
    @Deprecated
    public static PlainOutput compare(Problem problem, String truth, String output) {
        return LineComparison.of(truth, output, problem == Problem.OUTCOME);
    }
}
