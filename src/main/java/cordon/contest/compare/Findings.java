package cordon.contest.compare;

import cordon.contest.Parting;
import cordon.format.Printout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a program on some of its cases.
 *
 * @param wrong the easiest to check by eye first
 * @param suspects all that fit, best first
 * @param parting on the first wrong board, if the best fit is a misread rule and the board is not huge
 */
public record Findings(
        List<WrongAnswer> wrong,
        List<Suspect> suspects,
        @Nullable Parting parting) {
    /**
     * One wrong line.
     *
     * @param index among the answers to the whole input, from 0
     * @param printed the program's line, or "" if it gave none
     */
    public record WrongAnswer(int index, String printed) {}

    /** The wrong answers among some attempts, in their order, with nothing said of the cause. */
    public static Findings of(List<Attempt> attempts) {
        List<WrongAnswer> wrong = new ArrayList<>();
        for (Attempt attempt : attempts) {
            if (attempt.wrong()) {
                Printout.Answer printed = attempt.printed();
                wrong.add(new WrongAnswer(attempt.place(), printed == null ? "" : printed.text()));
            }
        }
        return new Findings(wrong, List.of(), null);
    }

    public List<Integer> wrongIndexes() {
        List<Integer> indexes = new ArrayList<>();
        for (WrongAnswer answer : wrong) {
            indexes.add(answer.index);
        }
        return indexes;
    }
}
