package cordon.solve;

import cordon.game.Game;
import java.util.Arrays;

/**
 * The move of one guard. It keeps the runner's bit and changes the placement, so a word is the OR of the same word in
 * the neighbouring placements. The neighbours are listed once for all the runner's cells.
 */
final class GuardStep implements Step {
    /** Once one word in so many has changed, looking at the whole sheet is cheaper than marking neighbours. */
    private static final int DENSE = 4;

    /**
     * Each placement's neighbours, from {@code starts[rank]} to {@code starts[rank + 1]}. Rows are padded to fours, which
     * keeps the loops' branches predictable, with the spare rank past the last placement.
     */
    private static final class Rows {
        final int[] starts;
        final int[] neighbours;

        /** Uses the batch as working space. */
        Rows(Placements placements, int[][] moves, Batch batch, Scratch scratch) {
            int count = placements.count();
            long[] degrees = new long[moves.length];
            for (int spot = 0; spot < moves.length; spot++) {
                degrees[spot] = moves[spot].length;
            }
            placements.sum(degrees, batch.bits);
            starts = scratch.ints(count + 1);
            int length = layOut(batch.bits, count, starts);
            neighbours = scratch.ints(length);
            Arrays.fill(neighbours, 0, length, count);
            System.arraycopy(starts, 0, batch.ranks, 0, count);
            Placements fewer = placements.fewer();
            int[] rest = new int[placements.guards()];
            int[] line = new int[moves.length];
            for (int others = 0; others < fewer.count(); others++) {
                fewer.unrank(others, rest);
                placements.complete(rest, line);
                addMoves(line, moves, count, batch.ranks, neighbours);
            }
        }

        private static int layOut(long[] lengths, int count, int[] starts) {
            int end = 0;
            for (int rank = 0; rank < count; rank++) {
                starts[rank] = end;
                end += ((int) lengths[rank] + 3) & ~3;
            }
            starts[count] = end;
            return end;
        }

        /** Adds the moves of one guard while the others stand still: {@code line} has the rank for each of its spots. */
        private static void addMoves(int[] line, int[][] moves, int spare, int[] ends, int[] neighbours) {
            for (int spot = 0; spot < line.length; spot++) {
                int rank = line[spot];
                if (rank != spare) {
                    int end = ends[rank];
                    for (int to : moves[spot]) {
                        neighbours[end++] = line[to];
                    }
                    ends[rank] = end;
                }
            }
        }
    }

    private final int placements;
    private final Rows after;
    private final Rows before;
    private final boolean deadEnd;

    GuardStep(Placements placements, Spots spots, Batch batch, Scratch scratch) {
        this.placements = placements.count();
        after = new Rows(placements, spots.targets, batch, scratch);
        before = spots.reversible() ? after : new Rows(placements, spots.sources, batch, scratch);
        int cramped = 0;
        for (int[] targets : spots.targets) {
            cramped += targets.length < placements.guards() ? 1 : 0;
        }
        deadEnd = cramped > 0;
    }

    static void reserve(Memory memory, Game game) {
        int moves = 0;
        for (int cell = 0; cell < game.cells(); cell++) {
            moves += game.guards().targets(cell).length;
        }
        // Guards stand on all spots equally often, so a placement has their average number of moves for each guard.
        double perRow = (double) moves
                        * game.guardCount()
                        / Math.max(1, game.guards().allowed().count())
                + 3;
        memory.arrays(2, Placements.count(game) + 1, 4).arrays(2, Placements.count(game) * perRow, 4);
    }

    @Override
    public void gather(long[][] targets, int word, Batch batch) {
        gather(targets[word], after.starts, after.neighbours, batch.ranks, batch.bits, batch.size);
    }

    private static void gather(long[] sheet, int[] starts, int[] neighbours, int[] ranks, long[] bits, int size) {
        for (int i = 0; i < size; i++) {
            int rank = ranks[i];
            long found = 0;
            for (int at = starts[rank], end = starts[rank + 1]; at < end; at += 4) {
                found |= sheet[neighbours[at]]
                        | sheet[neighbours[at + 1]]
                        | sheet[neighbours[at + 2]]
                        | sheet[neighbours[at + 3]];
            }
            bits[i] = found;
        }
    }

    @Override
    public void wake(int word, Batch batch, Due[] due) {
        if (batch.size > placements / DENSE) {
            due[word].markAll();
        } else {
            mark(before.starts, before.neighbours, batch.ranks, batch.size, due[word].marks());
        }
    }

    private static void mark(int[] starts, int[] neighbours, int[] ranks, int size, long[] marks) {
        for (int i = 0; i < size; i++) {
            int rank = ranks[i];
            for (int at = starts[rank], end = starts[rank + 1]; at < end; at += 4) {
                int a = neighbours[at];
                int b = neighbours[at + 1];
                int c = neighbours[at + 2];
                int d = neighbours[at + 3];
                marks[a >> 6] |= 1L << a;
                marks[b >> 6] |= 1L << b;
                marks[c >> 6] |= 1L << c;
                marks[d >> 6] |= 1L << d;
            }
        }
    }

    @Override
    public boolean hasDeadEnd() {
        return deadEnd;
    }
}
