package cordon.contest;

import cordon.contest.compare.BoardCase;
import cordon.contest.compare.Comparison;
import cordon.format.BoardFormat;
import cordon.format.Printout;
import cordon.format.Printout.Answer;
import cordon.format.TestRun;
import cordon.format.output.Run;
import cordon.game.Value;
import cordon.problem.BoardProblem;
import cordon.problem.Problems;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program's runs, compared with the truth.
 *
 * @param printed for each board of all the runs, the program's answer, or "" if it gave none
 * @param outcomes for each run
 * @param faults what the judge would reject apart from wrong answers, the first of each kind
 * @param notes what was assumed in reading the output
 * @param whole for all the runs together
 * @param groups for each {@link Group}, if there are several runs
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public record Report(
        List<String> printed,
        List<Outcome> outcomes,
        List<Message> faults,
        List<Message> notes,
        Finding whole,
        List<Finding> groups) {

    /** Compares the runs with the values of their boards, which are given in one list. */
    public static Report of(BoardFormat format, List<TestRun> runs, List<Value> truths, Referee referee) {
        List<Run<BoardCase>> converted = new ArrayList<>();
        List<String> printed = new ArrayList<>();
        for (TestRun run : runs) {
            List<BoardCase> cases =
                    BoardCase.all(run.input().boards(), run.input().test());
            converted.add(new Run<>(
                    run.name(), cases, run.output(), Run.Exit.valueOf(run.exit().name())));
            List<Answer> given =
                    Printout.read(format, run.output(), cases.size()).answers();
            given.forEach(answer -> printed.add(answer.text()));
            printed.addAll(Collections.nCopies(cases.size() - given.size(), ""));
        }
        BoardProblem problem = (BoardProblem) Problems.named(format.id());
        Comparison found = problem.compareRuns(
                converted, truths.stream().map(format::answer).toList(), referee);
        List<Finding> groups = new ArrayList<>(found.groups().stream()
                .map(group -> Finding.of(group.findings()))
                .toList());
        if (groups.isEmpty() && runs.size() > 1) {
            // Easy Chase has no groups of its own, but the first release sorted its runs into these all the same.
            List<BoardCase> cases = Run.cases(converted);
            for (Group group : Group.values()) {
                List<Integer> wrong = found.whole().wrongIndexes();
                wrong.removeIf(index -> Group.of(cases.get(index).test()) != group);
                groups.add(new Finding(wrong, List.of(), null));
            }
        }
        return new Report(printed, found.outcomes(), found.faults(), found.notes(), Finding.of(found.whole()), groups);
    }

    /** The finding for a group, or for the whole if that is null. */
    public Finding finding(@Nullable Group group) {
        return group == null ? whole : groups.get(group.ordinal());
    }

    /** Whether the judge would accept every run. */
    public boolean flawless() {
        return whole.wrong().isEmpty() && faults.isEmpty();
    }
}
