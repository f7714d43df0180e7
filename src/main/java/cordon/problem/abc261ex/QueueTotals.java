package cordon.problem.abc261ex;

import cordon.token.Retrograde;
import cordon.token.TokenGame;
import java.util.Arrays;

/**
 * The totals that come of settling positions from a plain queue, where a heap is needed.
 *
 * <p>Such a queue goes layer by layer, a position's layer being the length of its game if every weight were 1. The
 * second player's total is still the greatest of its moves. The first player's is that of some move into the layer
 * before, or at best the least of the moves into its own layer and those before. Which it is depends on the order of
 * the edges, so the total is known only to lie between two bounds.
 */
final class QueueTotals {
    /** The bounds take time for each edge in each layer, so a larger game is allowed any total. */
    private static final int MOST_EDGES = 2000;

    private QueueTotals() {}

    /** For a game that ends. */
    static boolean allows(TokenGame game, long total) {
        if (game.edgeCount() > MOST_EDGES) {
            return true;
        }
        int[] edges = Arrays.copyOf(game.edges(), game.edges().length);
        for (int edge = 0; edge < game.edgeCount(); edge++) {
            edges[3 * edge + 2] = 1;
        }
        Retrograde layers = Retrograde.solve(new TokenGame(game.payoff(), game.vertices(), edges, game.start()));
        int start = TokenGame.position(game.start(), 0);
        long[] low = new long[2 * game.vertices()];
        long[] high = new long[low.length];
        boolean[] reached = new boolean[low.length];
        for (long layer = 1; layer <= layers.value(start); layer++) {
            for (int player = 1; player >= 0; player--) {
                for (int edge = 0; edge < game.edgeCount(); edge++) {
                    int here = TokenGame.position(game.from(edge), player);
                    int there = game.after(edge, player);
                    long before = layers.value(there);
                    if (layers.value(here) == layer && before != Retrograde.NONE && before <= layer) {
                        long least = low[there] + game.weight(edge);
                        low[here] =
                                player == 0 && reached[here] ? Math.min(low[here], least) : Math.max(low[here], least);
                        high[here] = Math.max(high[here], before < layer ? high[there] + game.weight(edge) : 0);
                        reached[here] = true;
                    }
                }
            }
        }
        return total >= low[start] && total <= high[start];
    }
}
