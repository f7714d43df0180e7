package cordon.contest.compare;

import cordon.contest.Outcome;
import cordon.contest.diagnose.Sighting;
import cordon.format.output.Run;
import cordon.format.scan.Characters;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Compares each run of a results file with the judge's lines, for a problem whose answers are not values of boards. */
public final class LineRuns {
    private LineRuns() {}

    /**
     * Compares the runs.
     *
     * @param answers the judge's lines for all of them
     * @param one compares one run's output with its own lines
     */
    public static <C> Comparison compare(
            List<Run<C>> runs, List<String> answers, BiFunction<List<String>, String, Comparison> one) {
        int linesPerCase = answers.size() / Run.cases(runs).size();
        List<Findings.WrongAnswer> wrong = new ArrayList<>();
        List<Outcome> outcomes = new ArrayList<>();
        Remarks faults = new Remarks();
        Remarks notes = new Remarks();
        int first = 0;
        for (Run<C> run : runs) {
            int end = first + linesPerCase * run.cases().size();
            Comparison compared = one.apply(answers.subList(first, end), run.output());
            for (Findings.WrongAnswer answer : compared.whole().wrong()) {
                wrong.add(new Findings.WrongAnswer(first + answer.index(), answer.printed()));
            }
            outcomes.add(BoardComparison.outcome(
                    run.exit(),
                    !compared.whole().wrong().isEmpty(),
                    !compared.faults().isEmpty()));
            faults.add(run, BoardComparison.exitFaults(run.exit(), compared.faults()));
            notes.add(run, compared.notes());
            first = end;
        }
        return new Comparison(
                answers.size(), outcomes, faults.kept, notes.kept, new Findings(wrong, List.of(), null), List.of());
    }

    /** What the diagnosis sees of a comparison. A case takes no part if a line of its answer is missing, or too long to have been kept. */
    public static <C> List<Sighting<C>> sightings(List<C> cases, List<String> answers, Comparison compared) {
        List<String> printed = new ArrayList<>(answers);
        for (Findings.WrongAnswer wrong : compared.whole().wrong()) {
            String due = answers.get(wrong.index());
            String given = Characters.letter(due.charAt(0)) && due.equals(Characters.lower(due))
                    ? Characters.lower(wrong.printed())
                    : wrong.printed();
            printed.set(wrong.index(), given.endsWith("…") ? "" : given);
        }
        int lines = answers.size() / cases.size();
        List<Sighting<C>> sightings = new ArrayList<>();
        for (int end = lines; end <= compared.compared(); end += lines) {
            List<String> own = printed.subList(end - lines, end);
            if (!own.contains("")) {
                sightings.add(new Sighting<>(
                        0,
                        cases.get(end / lines - 1),
                        String.join("\n", answers.subList(end - lines, end)),
                        String.join("\n", own)));
            }
        }
        return sightings;
    }
}
