package cordon.solve;

/**
 * The runner's moves from the cells of one word to the cells of another, or of the same. For each byte of a word of
 * targets, a table holds the cells with a move into it. That serves any relation, and unlike shifts leaves no bits for
 * walls.
 */
final class Link {
    /** The bits that the moves land on. */
    final long landings;

    /** How many low bits can be dropped if the landings then fit two bytes, or else −1. */
    private final int skip;

    private final long[] table;

    /** Entry i of {@code sources} holds the cells that move to bit i. */
    Link(long[] sources, Scratch scratch) {
        long landed = 0;
        for (int bit = 0; bit < 64; bit++) {
            landed |= sources[bit] == 0 ? 0 : 1L << bit;
        }
        landings = landed;
        int low = Math.min(48, Long.numberOfTrailingZeros(landed));
        skip = landed >>> low >>> 16 == 0 ? low : -1;
        int bytes = skip < 0 ? 8 : 2;
        table = scratch.longs(256 * bytes);
        for (int i = 0; i < bytes; i++) {
            tabulate(sources, Math.max(skip, 0) + 8 * i, table, 256 * i);
        }
    }

    private static void tabulate(long[] sources, int firstBit, long[] table, int base) {
        table[base] = 0;
        for (int bit = 0; bit < 8; bit++) {
            long cells = sources[firstBit + bit];
            for (int i = base, half = 1 << bit; i < base + half; i++) {
                table[i + half] = table[i] | cells;
            }
        }
    }

    /** The cells with a move to one of these. */
    long sources(long word) {
        return skip < 0 ? wide(table, word) : narrow(table, (int) (word >>> skip));
    }

    private static long narrow(long[] table, int low) {
        return table[0x100 + ((low >>> 8) & 255)] | table[low & 255];
    }

    private static long wide(long[] table, long word) {
        int low = (int) word;
        int high = (int) (word >>> 32);
        return table[0x700 + (high >>> 24)]
                | table[0x600 + ((high >>> 16) & 255)]
                | table[0x500 + ((high >>> 8) & 255)]
                | table[0x400 + (high & 255)]
                | table[0x300 + (low >>> 24)]
                | table[0x200 + ((low >>> 16) & 255)]
                | table[0x100 + ((low >>> 8) & 255)]
                | table[low & 255];
    }

    /**
     * Gives each placement of the batch the sources of its targets, and those of its old bits that {@code keep} has.
     */
    void gather(long[] targets, Batch batch, long keep) {
        int[] ranks = batch.ranks;
        long[] bits = batch.bits;
        long[] table = this.table;
        int skip = this.skip;
        if (skip < 0) {
            for (int i = 0, size = batch.size; i < size; i++) {
                bits[i] = (bits[i] & keep) | wide(table, targets[ranks[i]]);
            }
        } else {
            for (int i = 0, size = batch.size; i < size; i++) {
                bits[i] = (bits[i] & keep) | narrow(table, (int) (targets[ranks[i]] >>> skip));
            }
        }
    }
}
