package cordon.solve.bits.move;

import cordon.solve.index.Placements;
import cordon.solve.index.Scratch;
import java.util.Arrays;

/**
 * Neighbours that are stored: a row of eight ranks for each placement, padded with the spare rank past the last one.
 * The length is fixed because a loop with no loop inside it runs about twice as fast. Ranks that fit 16 bits are kept
 * in pairs.
 */
final class StoredNeighbours implements Neighbours {
    static final int LENGTH = 8;

    private static final int LOW = 0xFFFF;

    private final int[] entries;
    private final int spare;
    private final boolean paired;

    /** No placement may have more moves than a row holds. Uses the list as working space. */
    StoredNeighbours(Placements placements, int[][] moves, WordList list, Scratch scratch) {
        spare = placements.count();
        paired = paired(spare);
        int size = spare * (paired ? LENGTH / 2 : LENGTH);
        entries = scratch.ints(size);
        Arrays.fill(entries, 0, size, paired ? (spare << 16) | spare : spare);
        Arrays.fill(list.ranks, 0, spare, 0);
        Placements fewer = placements.fewer();
        int[] others = new int[placements.guards()];
        int[] line = new int[moves.length];
        for (int rank = 0; rank < fewer.count(); rank++) {
            fewer.unrank(rank, others);
            placements.complete(others, line);
            addMoves(line, moves, list.ranks);
        }
    }

    /** Whether the rows of so many placements take half the room. */
    static boolean paired(int placements) {
        return placements <= LOW;
    }

    /** Adds the moves of one guard while the others stand still: {@code line} has the rank for each of its spots. */
    private void addMoves(int[] line, int[][] moves, int[] lengths) {
        for (int spot = 0; spot < line.length; spot++) {
            int rank = line[spot];
            if (rank != spare) {
                int at = rank * LENGTH + lengths[rank];
                for (int to : moves[spot]) {
                    put(at++, line[to]);
                }
                lengths[rank] += moves[spot].length;
            }
        }
    }

    /** Fills a place that still holds the spare. */
    private void put(int at, int neighbour) {
        if (paired) {
            entries[at >> 1] ^= (spare ^ neighbour) << (16 * (at & 1));
        } else {
            entries[at] = neighbour;
        }
    }

    @Override
    public void gather(long[] sheet, WordList list) {
        if (paired) {
            gatherPairs(sheet, list);
        } else {
            gatherSingles(sheet, list);
        }
    }

    private void gatherPairs(long[] sheet, WordList list) {
        int[] entries = this.entries;
        int[] ranks = list.ranks;
        long[] bits = list.bits;
        for (int i = 0, size = list.size; i < size; i++) {
            int at = ranks[i] * (LENGTH / 2);
            int a = entries[at];
            int b = entries[at + 1];
            int c = entries[at + 2];
            int d = entries[at + 3];
            bits[i] = sheet[a & LOW]
                    | sheet[a >>> 16]
                    | sheet[b & LOW]
                    | sheet[b >>> 16]
                    | sheet[c & LOW]
                    | sheet[c >>> 16]
                    | sheet[d & LOW]
                    | sheet[d >>> 16];
        }
    }

    private void gatherSingles(long[] sheet, WordList list) {
        int[] entries = this.entries;
        int[] ranks = list.ranks;
        long[] bits = list.bits;
        for (int i = 0, size = list.size; i < size; i++) {
            int at = ranks[i] * LENGTH;
            bits[i] = sheet[entries[at]]
                    | sheet[entries[at + 1]]
                    | sheet[entries[at + 2]]
                    | sheet[entries[at + 3]]
                    | sheet[entries[at + 4]]
                    | sheet[entries[at + 5]]
                    | sheet[entries[at + 6]]
                    | sheet[entries[at + 7]];
        }
    }

    @Override
    public void mark(WordList list, int[] marks) {
        if (paired) {
            markPairs(list, marks);
        } else {
            markSingles(list, marks);
        }
    }

    private void markPairs(WordList list, int[] marks) {
        int[] entries = this.entries;
        int[] ranks = list.ranks;
        for (int i = 0, size = list.size; i < size; i++) {
            int at = ranks[i] * (LENGTH / 2);
            int a = entries[at];
            marks[(a & LOW) >> 5] |= 1 << a;
            marks[a >>> 21] |= 1 << (a >>> 16);
            int b = entries[at + 1];
            marks[(b & LOW) >> 5] |= 1 << b;
            marks[b >>> 21] |= 1 << (b >>> 16);
            int c = entries[at + 2];
            marks[(c & LOW) >> 5] |= 1 << c;
            marks[c >>> 21] |= 1 << (c >>> 16);
            int d = entries[at + 3];
            marks[(d & LOW) >> 5] |= 1 << d;
            marks[d >>> 21] |= 1 << (d >>> 16);
        }
    }

    private void markSingles(WordList list, int[] marks) {
        int[] entries = this.entries;
        int[] ranks = list.ranks;
        for (int i = 0, size = list.size; i < size; i++) {
            int at = ranks[i] * LENGTH;
            int a = entries[at];
            marks[a >> 5] |= 1 << a;
            int b = entries[at + 1];
            marks[b >> 5] |= 1 << b;
            int c = entries[at + 2];
            marks[c >> 5] |= 1 << c;
            int d = entries[at + 3];
            marks[d >> 5] |= 1 << d;
            int e = entries[at + 4];
            marks[e >> 5] |= 1 << e;
            int f = entries[at + 5];
            marks[f >> 5] |= 1 << f;
            int g = entries[at + 6];
            marks[g >> 5] |= 1 << g;
            int h = entries[at + 7];
            marks[h >> 5] |= 1 << h;
        }
    }
}
