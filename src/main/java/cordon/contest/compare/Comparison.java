package cordon.contest.compare;

import cordon.contest.Outcome;
import cordon.format.PlainOutput;
import cordon.format.output.LineComparison;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * A program's runs, compared with the right answers.
 *
 * @param compared how many of the leading answers were looked at
 * @param outcomes for each run
 * @param faults what the judge would reject apart from wrong answers, the first of each kind
 * @param notes what was assumed in reading the output
 * @param whole for all the runs together
 * @param groups the judge's groups of tests, if there are several runs
 */
public record Comparison(
        int compared,
        List<Outcome> outcomes,
        List<Message> faults,
        List<Message> notes,
        Findings whole,
        List<TestGroup> groups) {
    /** One group of tests, with the places of its runs among all the runs. */
    public record TestGroup(Message title, List<Integer> runs, Findings findings) {}

    /** Compares one output line by line. See {@link LineComparison#of}. */
    public static Comparison ofLines(List<String> answers, String output, boolean letterPerVertex) {
        String truth = String.join("\n", answers) + "\n";
        PlainOutput lines = LineComparison.of(truth, output, letterPerVertex);
        List<Findings.WrongAnswer> wrong = new ArrayList<>();
        for (int index : lines.wrong()) {
            wrong.add(new Findings.WrongAnswer(index, lines.printed().get(wrong.size())));
        }
        boolean gaveUp = wrong.size() == PlainOutput.MOST_WRONG;
        return new Comparison(
                gaveUp ? wrong.get(wrong.size() - 1).index() + 1 : answers.size(),
                List.of(),
                lines.faults(),
                lines.notes(),
                new Findings(wrong, List.of(), null),
                List.of());
    }

    /** The same comparison, with the mistakes that fit it. */
    public Comparison naming(List<Suspect> suspects) {
        return new Comparison(compared, outcomes, faults, notes, new Findings(whole.wrong(), suspects, null), groups);
    }

    /** Whether the judge would accept every run. */
    public boolean flawless() {
        return whole.wrong().isEmpty() && faults.isEmpty();
    }
}
