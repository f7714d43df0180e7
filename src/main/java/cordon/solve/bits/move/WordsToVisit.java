package cordon.solve.bits.move;

import cordon.solve.index.Scratch;
import java.util.Arrays;

/**
 * The words of one sheet that the next ply has to look at: a bit for each placement. The bits are in ints, which
 * JavaScript handles far faster than longs.
 */
public final class WordsToVisit {
    private final int[] marks;
    private final int placements;
    private boolean some;
    private boolean all;

    public WordsToVisit(int placements, Scratch scratch) {
        this.placements = placements;
        marks = scratch.ints(placements / 32 + 1);
        Arrays.fill(marks, 0, placements / 32 + 1, 0);
    }

    public void markAll() {
        all = true;
    }

    /** The bits, for a loop that sets some. The one past the last placement may be set too. */
    int[] marks() {
        some = true;
        return marks;
    }

    /** Moves the marked placements that still have an open position into the list. */
    public void take(long[] open, WordList list) {
        list.size = all ? takeAll(open, list.ranks) : some ? takeMarked(open, list.ranks) : 0;
        if (some) {
            Arrays.fill(marks, 0, placements / 32 + 1, 0);
        }
        all = false;
        some = false;
    }

    private int takeAll(long[] open, int[] ranks) {
        int count = 0;
        for (int rank = 0, end = placements; rank < end; rank++) {
            ranks[count] = rank;
            count += WordList.any(open[rank]);
        }
        return count;
    }

    private int takeMarked(long[] open, int[] ranks) {
        int[] marks = this.marks;
        int count = 0;
        for (int i = 0, last = placements / 32; i <= last; i++) {
            for (int rest = marks[i]; rest != 0; rest &= rest - 1) {
                int rank = i * 32 + Integer.numberOfTrailingZeros(rest);
                ranks[count] = rank;
                count += WordList.any(open[rank]);
            }
        }
        return count;
    }
}
