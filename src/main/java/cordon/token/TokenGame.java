package cordon.token;

/**
 * A token game on vertices counted from 0. A position is a vertex and the player to move, packed as 2 × vertex +
 * player.
 *
 * @param edges three numbers for each: where it leaves, where it arrives, and its weight
 * @param start where the token starts
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of edges are too many for objects, and games are never compared.
public record TokenGame(Payoff payoff, int vertices, int[] edges, int start) {
    public static final int MAX_VERTICES = 1_000_000;
    public static final int MAX_EDGES = 2_000_000;
    public static final int MAX_WEIGHT = 2_000_000_000;

    /** The most that can be drawn and still be read. */
    public static final int DRAWN_VERTICES = 60;

    public static final int DRAWN_EDGES = 240;

    /** What the players play for. */
    public enum Payoff {
        /** The first wants an end and then the least total weight; the second the opposite (ABC261 Ex). */
        TOTAL,
        /** Who cannot move loses. The first likes endless play best, and the second likes it least (NEERC 2016 G). */
        OUTCOME
    }

    public static int position(int vertex, int player) {
        return 2 * vertex + player;
    }

    public static int vertex(int position) {
        return position >> 1;
    }

    public static int player(int position) {
        return position & 1;
    }

    public int edgeCount() {
        return edges.length / 3;
    }

    public int from(int edge) {
        return edges[3 * edge];
    }

    public int to(int edge) {
        return edges[3 * edge + 1];
    }

    public int weight(int edge) {
        return edges[3 * edge + 2];
    }

    /** The position that a player's move along an edge leads to. */
    public int after(int edge, int player) {
        return position(to(edge), 1 - player);
    }

    public boolean drawable() {
        return vertices <= DRAWN_VERTICES && edgeCount() <= DRAWN_EDGES;
    }
}
