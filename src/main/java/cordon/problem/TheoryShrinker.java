package cordon.problem;

import cordon.contest.Referee;
import cordon.contest.compare.Suspect;
import cordon.contest.diagnose.Sighting;
import cordon.contest.diagnose.Theory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a case where an input holds only one, without a program to run. The case is cut down for as long as the
 * suspected mistake still fails it. With no such mistake it keeps its kind of answer, and goes only half of the
 * way down, so that it is likely to fail still.
 */
record TheoryShrinker<C>(Problem<C> problem, Testing<C> testing) implements CaseShrinker<C> {
    @Override
    public List<C> variants(C failing, @Nullable Suspect suspect, Referee referee) {
        CaseSolver<C> solver = problem.solver(referee.solver());
        Function<C, Sighting<C>> solved = item -> {
            referee.progress().reached(0);
            return Sighting.right(item, solver.answer(item, referee.progress()));
        };
        Sighting<C> original = solved.apply(failing);
        for (Theory<C> theory : testing.mistakes().theories(referee)) {
            Predicate<Sighting<C>> allows = theory.allows(List.of());
            if (suspect != null
                    && !theory.learns()
                    && theory.ids().equals(List.of(suspect.id()))
                    && !allows.test(original)) {
                List<C> steps = steps(failing, item -> !allows.test(solved.apply(item)), referee);
                return List.of(steps.get(steps.size() - 1));
            }
        }
        List<C> steps =
                steps(failing, item -> letters(solved.apply(item).truth()) == letters(original.truth()), referee);
        return List.of(steps.get(steps.size() / 2));
    }

    /** The set of an answer's letters, which tell who wins but not how soon. One digit alone counts as a letter. */
    private static long letters(String answer) {
        long letters = 0;
        for (int i = 0; i < answer.length(); i++) {
            letters |= answer.charAt(i) > '9' || answer.length() == 1 ? 1L << answer.charAt(i) : 0;
        }
        return letters;
    }

    /** The case itself, and then what is left after each cut that keeps a property. */
    private List<C> steps(C start, Predicate<C> keeps, Referee referee) {
        List<C> steps = new ArrayList<>(List.of(start));
        testing.cuts()
                .smallest(
                        start,
                        item -> testing.inputs().legal(item, referee) && keeps.test(item) && steps.add(item),
                        () -> false);
        return steps;
    }
}
