package cordon.problem.p9169;

import cordon.contest.Parting;
import cordon.contest.Referee;
import cordon.contest.compare.Attempt;
import cordon.contest.compare.BoardCase;
import cordon.contest.compare.BoardComparison;
import cordon.contest.compare.Comparison;
import cordon.contest.compare.Findings;
import cordon.contest.compare.PartingSearch;
import cordon.contest.compare.Suspect;
import cordon.contest.diagnose.Diagnosis;
import cordon.contest.diagnose.Symptom;
import cordon.format.output.Run;
import cordon.game.Board;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Diagnoses a program's runs on P9169: all of them together, and each of the judge's groups of tests alone. */
final class PawnComparison {
    private PawnComparison() {}

    static Comparison of(List<Run<BoardCase>> runs, List<String> answers, Referee referee) {
        BoardComparison comparison = new BoardComparison(PawnFile.SPELLING, runs, answers);
        List<Suspect> overall = suspects(comparison.attempts(), referee);
        Suspect oneColumn = Suspect.symptom(Symptom.ONE_COLUMN.id());
        List<Comparison.TestGroup> groups = new ArrayList<>();
        for (PawnGroup group : runs.size() > 1 ? PawnGroup.values() : new PawnGroup[0]) {
            List<Integer> members = new ArrayList<>();
            for (int run = 0; run < runs.size(); run++) {
                if (groupOf(runs.get(run)) == group) {
                    members.add(run);
                }
            }
            List<Attempt> attempts = new ArrayList<>(comparison.attempts());
            attempts.removeIf(attempt -> groupOf(runs.get(attempt.run())) != group);
            List<Suspect> mistakes = suspects(attempts, referee);
            if (group == PawnGroup.ONE_COLUMN && !overall.contains(oneColumn)) {
                // Every board of that group has one column, so there the symptom alone says nothing.
                mistakes.remove(oneColumn);
            }
            groups.add(new Comparison.TestGroup(group.title(), members, findings(attempts, mistakes, referee)));
        }
        return comparison.with(findings(comparison.attempts(), overall, referee), groups);
    }

    private static PawnGroup groupOf(Run<BoardCase> run) {
        return PawnGroup.of(run.cases().get(0).test());
    }

    private static List<Suspect> suspects(List<Attempt> attempts, Referee referee) {
        return new Diagnosis<>(new PawnMistakes(), Attempt.sightings(attempts, PawnFile.SPELLING)).suspects(referee);
    }

    private static Findings findings(List<Attempt> attempts, List<Suspect> suspects, Referee referee) {
        boolean single = !suspects.isEmpty() && suspects.get(0).explains() == Suspect.Explains.ALL;
        PawnMistake first = single ? PawnMistake.of(suspects.get(0).id()) : null;
        Parting parting = first != null && first.isRule() ? parting(attempts, first, referee) : null;
        return new Findings(Findings.of(attempts).wrong(), suspects, parting);
    }

    /** Where the games part on the smallest wrong board, unless its tables would be too large. */
    private static @Nullable Parting parting(List<Attempt> attempts, PawnMistake mistake, Referee referee) {
        for (Attempt attempt : attempts) {
            if (attempt.wrong()) {
                Board board = attempt.board();
                return referee.affordsTable(board) ? PartingSearch.find(board, mistake.misread(board), referee) : null;
            }
        }
        return null;
    }
}
