package cordon.analysis;

import cordon.analysis.cops.CopRules;
import cordon.analysis.cops.CopSearch;
import cordon.game.Rules;
import cordon.solve.Progress;
import cordon.text.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the fewest cops that always catch a robber on a graph. One finder serves many graphs faster than a new one for each. */
public final class CopNumber {
    public static final int MOST_COPS = Rules.MOST_GUARDS;

    /**
     * A best start for the fewest cops.
     *
     * @param placement their vertices, in rising order
     * @param rounds the capture time: how often they move against the best robber
     */
    public record Capture(List<Integer> placement, int rounds) {
        public int cops() {
            return placement.size();
        }
    }

    private final CopSearch search;

    /** The limit is in bytes. */
    public CopNumber(long memoryLimit) {
        search = new CopSearch(CopRules.CLASSIC, memoryLimit);
    }

    /**
     * Solves a graph, given as each vertex's distinct neighbours. An edge that only one end lists is one-way.
     *
     * @param progress starts again from 0 with each further cop
     * @return null if {@link #MOST_COPS} are too few
     * @throws Refusal if the answer needs a game that is past the memory limit
     */
    public @Nullable Capture of(int[][] neighbours, Progress progress) {
        CopSearch.Found found = search.of(neighbours, progress);
        if (found.limit() != null) {
            throw new Refusal(found.limit());
        }
        return found.answer().exact()
                ? new Capture(found.placement(), found.answer().rounds())
                : null;
    }

    /** The most memory that any graph of so many vertices takes under this finder's limit, in bytes. */
    public long bytes(int vertices) {
        return search.bytes(vertices);
    }
}
