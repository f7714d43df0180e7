package cordon.solve;

/**
 * The runner's moves from the cells of one word to the cells of another, or of the same. The bits that they land on are
 * cut into four or eight pieces, and for each value of a piece a table holds the cells with a move into it. That serves
 * any relation, and unlike shifts leaves no bits for walls.
 */
final class Link {
    /** Landings that span more bits than this are cut into eight pieces, to keep the table small. */
    private static final int LONGEST_NARROW = 28;

    /** The bits that the moves land on. */
    final long landings;

    /** The bits below the first landing. */
    private final int skip;

    /** The bits in a piece: at most eight. */
    private final int width;

    /** Whether there are eight pieces, or else four. */
    private final boolean wide;

    private final long[] table;

    /** Entry i of {@code sources} holds the cells that move to bit i. */
    Link(long[] sources, Scratch scratch) {
        long landed = 0;
        for (int bit = 0; bit < 64; bit++) {
            landed |= sources[bit] == 0 ? 0 : 1L << bit;
        }
        landings = landed;
        skip = Long.numberOfTrailingZeros(landed) & 63;
        int span = Long.SIZE - Long.numberOfLeadingZeros(landed) - skip;
        wide = span > LONGEST_NARROW;
        int pieces = wide ? 8 : 4;
        width = (span + pieces - 1) / pieces;
        table = scratch.longs(pieces << width);
        for (int piece = 0; piece < pieces; piece++) {
            tabulate(sources, skip + piece * width, piece << width);
        }
    }

    private void tabulate(long[] sources, int firstBit, int base) {
        long[] table = this.table;
        table[base] = 0;
        for (int bit = 0; bit < width; bit++) {
            long cells = firstBit + bit < 64 ? sources[firstBit + bit] : 0;
            for (int i = base, half = 1 << bit; i < base + half; i++) {
                table[i + half] = table[i] | cells;
            }
        }
    }

    /** The cells with a move to one of these. */
    long sources(long word) {
        long low = four(table, 0, width, (int) (word >>> skip));
        return wide ? low | four(table, 4 << width, width, (int) (word >>> (skip + 4 * width))) : low;
    }

    /** Looks up four pieces. They come in an int, which JavaScript shifts far faster than a long. */
    private static long four(long[] table, int base, int width, int bits) {
        int size = 1 << width;
        int mask = size - 1;
        return table[base + 3 * size + ((bits >>> (3 * width)) & mask)]
                | table[base + 2 * size + ((bits >>> (2 * width)) & mask)]
                | table[base + size + ((bits >>> width) & mask)]
                | table[base + (bits & mask)];
    }

    /** Gives each placement of the batch the sources of its targets, and those of its old bits that {@code keep} has. */
    void gather(long[] targets, Batch batch, long keep) {
        int[] ranks = batch.ranks;
        long[] bits = batch.bits;
        long[] table = this.table;
        int skip = this.skip;
        int width = this.width;
        if (wide) {
            for (int i = 0, size = batch.size; i < size; i++) {
                long word = targets[ranks[i]] >>> skip;
                bits[i] = (bits[i] & keep)
                        | four(table, 0, width, (int) word)
                        | four(table, 4 << width, width, (int) (word >>> (4 * width)));
            }
        } else {
            for (int i = 0, size = batch.size; i < size; i++) {
                bits[i] = (bits[i] & keep) | four(table, 0, width, (int) (targets[ranks[i]] >>> skip));
            }
        }
    }
}
