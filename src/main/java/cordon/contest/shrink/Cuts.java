package cordon.contest.shrink;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The ways of making one problem's cases smaller. They are numbered, so that none is made before it is tried. */
public interface Cuts<C> {
    /** Lower for a case that is easier to check by eye. */
    long bulk(C item);

    /** How many cuts a case has. */
    int count(C item);

    /** The case after one cut, the boldest first. It may be no smaller, or not legal for the judge. */
    C cut(C item, int index);

    /** Cuts a case down for as long as it keeps a property, until no cut does or it is time to stop. */
    default C smallest(C start, Predicate<C> keeps, BooleanSupplier stop) {
        C best = start;
        int index = 0;
        for (int refused = 0; refused < count(best) && !stop.getAsBoolean(); ) {
            index %= count(best);
            C smaller = cut(best, index);
            if (bulk(smaller) < bulk(best) && keeps.test(smaller)) {
                best = smaller;
                refused = 0;
            } else {
                index++;
                refused++;
            }
        }
        return best;
    }
}
