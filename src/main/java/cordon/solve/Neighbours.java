package cordon.solve;

import cordon.game.Game;
import java.util.Arrays;

/**
 * For each placement, the ranks that one guard's move leads to. The list serves all the runner's cells at once. The
 * first eight of each are in {@link Rows}, and any more go in a second list.
 */
final class Neighbours {
    private final Rows rows;

    /** The rest of a placement's neighbours run from {@code starts[rank]} to {@code starts[rank + 1]}. */
    private final int[] rest;

    private final int[] starts;

    /** Uses the batch as working space. */
    Neighbours(Placements placements, int[][] moves, Batch batch, Scratch scratch) {
        int count = placements.count();
        starts = Spots.most(moves) * placements.guards() > Rows.LENGTH ? scratch.ints(count + 1) : new int[0];
        int length = starts.length > 0 ? layOutRest(placements, moves, batch.bits) : 0;
        rest = scratch.ints(length);
        rows = new Rows(count, scratch);
        Arrays.fill(rest, 0, length, count);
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

    /** Fills in the starts, and returns the length of the second list. */
    private int layOutRest(Placements placements, int[][] moves, long[] totals) {
        long[] degrees = new long[moves.length];
        for (int spot = 0; spot < moves.length; spot++) {
            degrees[spot] = moves[spot].length;
        }
        placements.sum(degrees, totals);
        starts[0] = 0;
        for (int rank = 0; rank < placements.count(); rank++) {
            starts[rank + 1] = starts[rank] + Math.max(0, (int) totals[rank] - Rows.LENGTH);
        }
        return starts[placements.count()];
    }

    static void reserve(Estimate estimate, Game game) {
        int total = 0;
        int most = 0;
        for (int cell = 0; cell < game.cells(); cell++) {
            total += game.guards().targets(cell).length;
            most = Math.max(most, game.guards().targets(cell).length);
        }
        double placements = Placements.count(game);
        estimate.array(placements * Rows.LENGTH, 4);
        if (most * game.guardCount() > Rows.LENGTH) {
            // Guards stand on all spots equally often, so on average each has the average number of moves.
            double moves =
                    (double) total * game.guardCount() / game.guards().allowed().count();
            estimate.array(placements * moves, 4).array(placements + 1, 4);
        }
    }

    /** Adds the moves of one guard while the others stand still: {@code line} has the rank for each of its spots. */
    private void addMoves(int[] line, int[][] moves, int spare, int[] lengths) {
        for (int spot = 0; spot < line.length; spot++) {
            int rank = line[spot];
            if (rank != spare) {
                int length = lengths[rank];
                for (int to : moves[spot]) {
                    if (length < Rows.LENGTH) {
                        rows.put(rank, length++, line[to]);
                    } else {
                        rest[starts[rank] + length++ - Rows.LENGTH] = line[to];
                    }
                }
                lengths[rank] = length;
            }
        }
    }

    /** Gives each placement of the batch the OR of its neighbours' words. */
    void gather(long[] sheet, Batch batch) {
        rows.gather(sheet, batch);
        int[] ranks = batch.ranks;
        long[] bits = batch.bits;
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
        rows.mark(batch, marks);
        int[] ranks = batch.ranks;
        for (int i = 0; starts.length > 0 && i < batch.size; i++) {
            for (int at = starts[ranks[i]], end = starts[ranks[i] + 1]; at < end; at++) {
                marks[rest[at] >> 5] |= 1 << rest[at];
            }
        }
    }
}
