package cordon.solve;

import cordon.game.Game;
import java.util.Arrays;

/**
 * For each placement, the ranks that one guard's move leads to. The list serves all the runner's cells at once.
 *
 * <p>The first eight of each are in a row of fixed length, padded with the spare rank past the last placement, because
 * a loop with no loop inside it runs about twice as fast. Any more go in a second list.
 */
final class Neighbours {
    private static final int ROW = 8;

    private final int[] rows;

    /** The rest of a placement's neighbours run from {@code starts[rank]} to {@code starts[rank + 1]}. */
    private final int[] rest;

    private final int[] starts;

    /** Uses the batch as working space. */
    Neighbours(Placements placements, int[][] moves, Batch batch, Scratch scratch) {
        int count = placements.count();
        long[] degrees = new long[moves.length];
        long most = 0;
        for (int spot = 0; spot < moves.length; spot++) {
            degrees[spot] = moves[spot].length;
            most = Math.max(most, degrees[spot]);
        }
        starts = most * placements.guards() > ROW ? scratch.ints(count + 1) : new int[0];
        int length = 0;
        if (starts.length > 0) {
            placements.sum(degrees, batch.bits);
            starts[0] = 0;
            for (int rank = 0; rank < count; rank++) {
                length += Math.max(0, (int) batch.bits[rank] - ROW);
                starts[rank + 1] = length;
            }
        }
        rest = scratch.ints(length);
        rows = scratch.ints(count * ROW);
        Arrays.fill(rest, 0, length, count);
        Arrays.fill(rows, 0, count * ROW, count);
        Arrays.fill(batch.ranks, 0, count, 0);
        Placements fewer = placements.fewer();
        int[] others = new int[placements.guards()];
        int[] line = new int[moves.length];
        for (int rank = 0; rank < fewer.count(); rank++) {
            fewer.unrank(rank, others);
            placements.complete(others, line);
            addMoves(line, moves, count, batch.ranks);
        }
    }

    static void reserve(Estimate estimate, Game game) {
        int total = 0;
        int most = 0;
        for (int cell = 0; cell < game.cells(); cell++) {
            total += game.guards().targets(cell).length;
            most = Math.max(most, game.guards().targets(cell).length);
        }
        double placements = Placements.count(game);
        estimate.array(placements * ROW, 4);
        if (most * game.guardCount() > ROW) {
            // Guards stand on all spots equally often, so on average each has the average number of moves.
            double moves =
                    (double) total * game.guardCount() / game.guards().allowed().count();
            estimate.array(placements * moves, 4).array(placements + 1, 4);
        }
    }

    /** Adds the moves of one guard while the others stand still: {@code line} has the rank for each of its spots. */
    private void addMoves(int[] line, int[][] moves, int spare, int[] lengths) {
        int[] rows = this.rows;
        for (int spot = 0; spot < line.length; spot++) {
            int rank = line[spot];
            if (rank != spare) {
                int length = lengths[rank];
                for (int to : moves[spot]) {
                    if (length < ROW) {
                        rows[rank * ROW + length++] = line[to];
                    } else {
                        rest[starts[rank] + length++ - ROW] = line[to];
                    }
                }
                lengths[rank] = length;
            }
        }
    }

    /** Gives each placement of the batch the OR of its neighbours' words. */
    void gather(long[] sheet, Batch batch) {
        int[] rows = this.rows;
        int[] ranks = batch.ranks;
        long[] bits = batch.bits;
        for (int i = 0, size = batch.size; i < size; i++) {
            int at = ranks[i] * ROW;
            bits[i] = sheet[rows[at]]
                    | sheet[rows[at + 1]]
                    | sheet[rows[at + 2]]
                    | sheet[rows[at + 3]]
                    | sheet[rows[at + 4]]
                    | sheet[rows[at + 5]]
                    | sheet[rows[at + 6]]
                    | sheet[rows[at + 7]];
        }
        for (int i = 0; starts.length > 0 && i < batch.size; i++) {
            long found = bits[i];
            for (int at = starts[ranks[i]], end = starts[ranks[i] + 1]; at < end; at++) {
                found |= sheet[rest[at]];
            }
            bits[i] = found;
        }
    }

    /** Sets the bit of each neighbour of the batch's placements. */
    void mark(Batch batch, int[] marks) {
        int[] rows = this.rows;
        int[] ranks = batch.ranks;
        for (int i = 0, size = batch.size; i < size; i++) {
            int at = ranks[i] * ROW;
            int a = rows[at];
            marks[a >> 5] |= 1 << a;
            int b = rows[at + 1];
            marks[b >> 5] |= 1 << b;
            int c = rows[at + 2];
            marks[c >> 5] |= 1 << c;
            int d = rows[at + 3];
            marks[d >> 5] |= 1 << d;
            int e = rows[at + 4];
            marks[e >> 5] |= 1 << e;
            int f = rows[at + 5];
            marks[f >> 5] |= 1 << f;
            int g = rows[at + 6];
            marks[g >> 5] |= 1 << g;
            int h = rows[at + 7];
            marks[h >> 5] |= 1 << h;
        }
        for (int i = 0; starts.length > 0 && i < batch.size; i++) {
            for (int at = starts[ranks[i]], end = starts[ranks[i] + 1]; at < end; at++) {
                marks[rest[at] >> 5] |= 1 << rest[at];
            }
        }
    }
}
