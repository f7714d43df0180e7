package cordon.contest;

import cordon.game.Board;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a program on some of its boards.
 *
 * @param wrong the wrong boards' places in the whole input, from 0: smallest first, and those with no answer last
 * @param mistakes all that fit, best first
 * @param parting on the first wrong board, if the best fit is a misread rule and the board is not huge
 */
public record Finding(
        List<Integer> wrong,
        List<Mistake> mistakes,
        @Nullable Parting parting) {
    static Finding of(List<Attempt> attempts, boolean diagnose, Referee referee) {
        List<Attempt> sorted = new ArrayList<>(attempts);
        sorted.sort((a, b) -> a.effort() - b.effort());
        List<Integer> wrong = new ArrayList<>();
        Board smallest = null;
        for (Attempt attempt : sorted) {
            if (attempt.wrong()) {
                wrong.add(attempt.place());
                smallest = smallest == null ? attempt.board() : smallest;
            }
        }
        List<Mistake> mistakes = diagnose ? Diagnosis.of(sorted, referee) : new ArrayList<>();
        boolean misread = !mistakes.isEmpty() && mistakes.get(0).kind() == Mistake.Kind.RULE;
        if (misread && smallest != null && referee.affordsTable(smallest)) {
            return new Finding(wrong, mistakes, Parting.find(smallest, mistakes.get(0), referee));
        }
        return new Finding(wrong, mistakes, null);
    }
}
