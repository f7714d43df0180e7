package cordon.solve;

import cordon.game.Game;
import cordon.solve.bits.OpeningSearch;
import cordon.solve.vector.VectorSolver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the guards should stand if the runner chooses its cell after them and they then move first. It keeps scratch memory between calls.
 */
public final class Openings {
    /** The guards' cells, and the most plies that they need from there. */
    public record Opening(List<Integer> guards, int plies) {}

    private final OpeningSearch search = new OpeningSearch();

    private final @Nullable VectorSolver vectors;

    public Openings() {
        vectors = null;
    }

    /** Uses vectors if this solver does. */
    public Openings(Solver solver) {
        vectors = solver instanceof VectorSolver given ? given : null;
    }

    /** The most memory that {@link #best} takes, in bytes. */
    public static long bytes(Game game) {
        return OpeningSearch.bytes(game);
    }

    /** The placement that wins soonest against every cell of the runner, or null if none wins against all. */
    public @Nullable Opening best(Game game, Progress progress) {
        return vectors == null ? search.best(game, progress) : vectors.opening(game, search, progress);
    }
}
