package cordon.contest.diagnose;

import java.util.List;
import java.util.function.Predicate;

/**
 * What a program printed for one case.
 *
 * @param run tells the inputs apart; a program starts afresh on each
 * @param truth the judge's answer, without the last line ending
 */
public record Sighting<C>(int run, C item, String truth, String printed) {
    public boolean wrong() {
        return !printed.equals(truth);
    }

    /** What a right program would print for a case. */
    public static <C> Sighting<C> right(C item, String truth) {
        return new Sighting<>(0, item, truth, truth);
    }

    public static <C> boolean all(List<Sighting<C>> sightings, Predicate<Sighting<C>> test) {
        for (Sighting<C> sighting : sightings) {
            if (!test.test(sighting)) {
                return false;
            }
        }
        return true;
    }
}
