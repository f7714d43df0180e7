package cordon.problem;

import cordon.contest.Referee;
import cordon.contest.compare.Suspect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers smaller variants of a case that a program gets wrong. */
@FunctionalInterface
public interface CaseShrinker<C> {
    /**
     * Cases for one input, smallest first. The failing one itself comes last, if there is room or nothing smaller.
     *
     * @param suspect the mistake that the diagnosis named first, if any
     */
    List<C> variants(C failing, @Nullable Suspect suspect, Referee referee);
}
