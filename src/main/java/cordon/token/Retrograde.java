package cordon.token;

import java.util.Arrays;
import java.util.List;

/**
 * Solves a token game backwards from its dead ends, one position a step. Between steps it can be inspected, so what the
 * page shows of the algorithm is the algorithm itself.
 */
public abstract sealed class Retrograde permits Totals, Outcomes {
    /** No position, edge, counter or value. Once all is done, a position with no value is endless play. */
    public static final int NONE = -1;

    final TokenGame game;

    /** For each position, what is known of its worth so far. */
    final long[] value;

    /** For each position, how many of its moves have yet to settle, or NONE if one good move is enough for it. */
    final int[] counter;

    /** For each position, the edge that gave it its value. */
    final int[] via;

    /** For each position, the step at which it settled, or NONE. */
    final int[] settledAt;

    /** For each vertex the first edge into it, and for each edge the next one into the same vertex. */
    final int[] firstInto;

    final int[] nextInto;

    private int steps;
    private int latest = NONE;
    private boolean done;

    Retrograde(TokenGame game) {
        this.game = game;
        value = new long[2 * game.vertices()];
        Arrays.fill(value, NONE);
        counter = new int[value.length];
        via = nones(value.length);
        settledAt = nones(value.length);
        firstInto = nones(game.vertices());
        nextInto = new int[game.edgeCount()];
        for (int edge = game.edgeCount() - 1; edge >= 0; edge--) {
            nextInto[edge] = firstInto[game.to(edge)];
            firstInto[game.to(edge)] = edge;
            counter[TokenGame.position(game.from(edge), 0)]++;
            counter[TokenGame.position(game.from(edge), 1)]++;
        }
    }

    static int[] nones(int length) {
        int[] array = new int[length];
        Arrays.fill(array, NONE);
        return array;
    }

    /** The algorithm after so many steps, or at its end if that comes first. */
    public static Retrograde after(TokenGame game, int steps) {
        Retrograde run = game.payoff() == TokenGame.Payoff.TOTAL ? new Totals(game) : new Outcomes(game);
        while (run.steps < steps && !run.done) {
            run.step();
        }
        return run;
    }

    public static Retrograde solve(TokenGame game) {
        return after(game, Integer.MAX_VALUE);
    }

    private void step() {
        steps++;
        latest = poll();
        if (latest == NONE) {
            done = !nextPass();
            return;
        }
        settledAt[latest] = steps;
        int mover = 1 - TokenGame.player(latest);
        for (int edge = firstInto[TokenGame.vertex(latest)]; edge != NONE; edge = nextInto[edge]) {
            tell(TokenGame.position(game.from(edge), mover), edge, value[latest]);
        }
    }

    /** Takes the next position from the queue, or gives NONE. */
    abstract int poll();

    /** Tells a position that its move along an edge has settled at a value. */
    abstract void tell(int position, int edge, long reached);

    /** Deals with what the queue never reached, and says whether another pass follows. */
    abstract boolean nextPass();

    /** The positions that wait to settle, the next one first. */
    public abstract List<Integer> queue();

    /** Once all is done: whether a move keeps the player's value, and makes headway if that player needs an end. */
    public abstract boolean isBest(int edge, int player);

    /** The pass under way, from 0. */
    public int pass() {
        return 0;
    }

    public int steps() {
        return steps;
    }

    public boolean done() {
        return done;
    }

    /** The position that the last step settled, or NONE if it began or ended a pass. */
    public int latest() {
        return latest;
    }

    public long value(int position) {
        return value[position];
    }

    public int counter(int position) {
        return counter[position];
    }

    /** The edge that gave a position its value, or NONE at a dead end. */
    public int via(int position) {
        return via[position];
    }

    public boolean settled(int position) {
        return settledAt[position] != NONE;
    }
}
