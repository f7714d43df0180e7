package cordon.solve.bits.move;

import cordon.solve.index.Scratch;

/** Some placements in rising order of rank, each with a word of runner's cells: what one loop hands to the next. */
public final class WordList {
    public final int[] ranks;
    public final long[] bits;
    public int size;

    public WordList(int placements, Scratch scratch) {
        ranks = scratch.ints(placements + 1);
        bits = scratch.longs(placements + 1);
    }

    /**
     * 1 if any bit is set, or else 0. A loop that adds this to its count filters with no branch once it is compiled.
     */
    public static int any(long word) {
        return word == 0 ? 0 : 1;
    }

    public long positions() {
        long[] bits = this.bits;
        long total = 0;
        for (int i = 0, end = size; i < end; i++) {
            // In halves, because JavaScript counts the bits of a long dozens of times more slowly.
            total += Integer.bitCount((int) bits[i]) + Integer.bitCount((int) (bits[i] >>> 32));
        }
        return total;
    }

    /** Takes the words of a sheet that are not empty. */
    public void takeAll(long[] sheet, int placements) {
        int[] ranks = this.ranks;
        long[] bits = this.bits;
        int count = 0;
        for (int rank = 0; rank < placements; rank++) {
            long word = sheet[rank];
            ranks[count] = rank;
            bits[count] = word;
            count += any(word);
        }
        size = count;
    }
}
