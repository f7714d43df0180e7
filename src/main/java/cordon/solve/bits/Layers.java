package cordon.solve.bits;

import cordon.solve.index.Placements;
import cordon.solve.index.Scratch;
import java.util.Arrays;

/**
 * The placements in order of how many guard moves they are from a start, found only as deep as is asked. They are
 * numbered from 1 in that order; 0 is a spare that pads the rows.
 */
final class Layers {
    static final int ROW = 8;

    /** For each number, the numbers that a guard's move leads to. */
    final int[] rows;

    /** For each number, its guards' spots in rising order. */
    final int[] spots;

    private final Placements placements;
    private final int guards;
    private final int[][] moves;
    private final int[] numberOfRank;
    private final int[] moved;
    private int found = 1;

    /** The first number of each layer. Rows are filled for the layers before {@link #depth}, which is itself found. */
    private int[] starts = new int[32];

    private int depth;

    Layers(Placements placements, int[][] moves, int[] start, Scratch scratch) {
        this.placements = placements;
        this.moves = moves;
        guards = start.length;
        rows = scratch.ints((placements.count() + 1) * ROW);
        spots = scratch.ints((placements.count() + 1) * guards);
        numberOfRank = scratch.ints(placements.count());
        Arrays.fill(numberOfRank, 0, placements.count(), 0);
        moved = start.clone();
        starts[0] = add(placements.rank(moved));
        starts[1] = found;
    }

    int start(int layer) {
        return layer == 0 ? 1 : end(layer - 1);
    }

    /** Past the last number in a layer. Fills the rows of the layers before it. */
    int end(int layer) {
        while (depth < layer && !complete(depth)) {
            if (depth + 2 == starts.length) {
                starts = Arrays.copyOf(starts, 2 * starts.length);
            }
            for (int number = starts[depth]; number < starts[depth + 1]; number++) {
                fillRow(number);
            }
            starts[++depth + 1] = found;
        }
        return starts[Math.min(layer, depth) + 1];
    }

    /** Whether the layers before this one are known to be all that there are. */
    boolean complete(int layer) {
        return layer >= depth && starts[depth] == found;
    }

    /** Whether no guard has a move. */
    boolean stuck(int number) {
        int first = number * guards;
        for (int guard = 0; guard < guards; guard++) {
            int[] targets = moves[spots[first + guard]];
            if (targets.length >= guards) {
                return false;
            }
            for (int to : targets) {
                if (move(first, guard, to) >= 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private void fillRow(int number) {
        int first = number * guards;
        int rank = placements.rankOfSorted(spots, first);
        int at = number * ROW;
        for (int guard = 0; guard < guards; guard++) {
            int[] terms = placements.terms(guard);
            int from = spots[first + guard];
            int below = guard == 0 ? -1 : spots[first + guard - 1];
            int above = guard == guards - 1 ? moves.length : spots[first + guard + 1];
            for (int to : moves[from]) {
                // A guard that keeps its place in the order changes one term of the rank.
                int next = below < to && to < above ? numberOfRank[rank - terms[from] + terms[to]] : 0;
                rows[at++] = next != 0 ? next : add(move(first, guard, to));
            }
        }
        while (at < (number + 1) * ROW) {
            rows[at++] = 0;
        }
    }

    /** Writes the placement after a move to {@link #moved}, and returns its rank or −1. */
    private int move(int first, int guard, int to) {
        for (int i = 0; i < guards; i++) {
            moved[i] = i == guard ? to : spots[first + i];
        }
        return placements.rank(moved);
    }

    /** The number of the placement in {@link #moved}, which gets the next one if it is new. */
    private int add(int rank) {
        if (rank < 0) {
            return 0;
        }
        if (numberOfRank[rank] == 0) {
            for (int i = 0; i < guards; i++) {
                spots[found * guards + i] = moved[i];
            }
            numberOfRank[rank] = found++;
        }
        return numberOfRank[rank];
    }
}
