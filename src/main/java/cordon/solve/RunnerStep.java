package cordon.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The runner's move. It keeps the placement and mixes the bits, so any relation is a few lookups: for each byte of a
 * word of targets, a table holds the cells with a move into it. Unlike shifts, this needs no room for walls.
 */
final class RunnerStep implements Step {
    /** The moves from the cells of one word to the cells of another, or of the same. */
    static final class Link {
        final int from;
        final int to;

        /** The bits that the moves land on. */
        final long landings;

        /** How many low bits can be dropped if the landings then fit two bytes, or else −1. */
        private final int skip;

        private final long[] table;

        /** Entry i of {@code sources} holds the cells that move to bit i. */
        Link(int from, int to, long[] sources, Scratch scratch) {
            this.from = from;
            this.to = to;
            long landed = 0;
            for (int bit = 0; bit < 64; bit++) {
                landed |= (long) Batch.any(sources[bit]) << bit;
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

        /** Adds to each word of the batch, of which {@code keep} masks the old bits. */
        void gather(long[] targets, Batch batch, long keep) {
            if (skip < 0) {
                gatherWide(table, targets, batch.ranks, batch.bits, batch.size, keep);
            } else {
                gatherNarrow(table, skip, targets, batch.ranks, batch.bits, batch.size, keep);
            }
        }

        private static void gatherWide(long[] table, long[] targets, int[] ranks, long[] bits, int size, long keep) {
            for (int i = 0; i < size; i++) {
                long word = targets[ranks[i]];
                int low = (int) word;
                int high = (int) (word >>> 32);
                bits[i] = (bits[i] & keep)
                        | table[0x700 + (high >>> 24)]
                        | table[0x600 + (high >>> 16 & 255)]
                        | table[0x500 + (high >>> 8 & 255)]
                        | table[0x400 + (high & 255)]
                        | table[0x300 + (low >>> 24)]
                        | table[0x200 + (low >>> 16 & 255)]
                        | table[0x100 + (low >>> 8 & 255)]
                        | table[low & 255];
            }
        }

        private static void gatherNarrow(
                long[] table, int skip, long[] targets, int[] ranks, long[] bits, int size, long keep) {
            for (int i = 0; i < size; i++) {
                int low = (int) (targets[ranks[i]] >>> skip);
                bits[i] = (bits[i] & keep) | table[0x100 + (low >>> 8 & 255)] | table[low & 255];
            }
        }
    }

    private final List<Link> links = new ArrayList<>();
    private boolean deadEnd;

    RunnerStep(RunnerBits bits, Scratch scratch) {
        for (int from = 0; from < bits.words; from++) {
            long[][] sources = new long[bits.words][];
            for (int bit = from * 64; bit < from * 64 + 64; bit++) {
                int cell = bits.cell[bit];
                if (cell >= 0) {
                    deadEnd |= bits.role.targets(cell).length == 0;
                    for (int target : bits.role.targets(cell)) {
                        int landing = bits.ofCell[target];
                        if (sources[landing >> 6] == null) {
                            sources[landing >> 6] = new long[64];
                        }
                        sources[landing >> 6][landing & 63] |= 1L << bit;
                    }
                }
            }
            for (int to = 0; to < bits.words; to++) {
                if (sources[to] != null) {
                    links.add(new Link(from, to, sources[to], scratch));
                }
            }
        }
    }

    static void reserve(Memory memory, int words) {
        memory.arrays(words * words, 2048 + 80, 8);
    }

    @Override
    public void gather(long[][] targets, int word, Batch batch) {
        long keep = 0;
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            if (link.from == word) {
                link.gather(targets[link.to], batch, keep);
                keep = -1;
            }
        }
        if (keep == 0) {
            Arrays.fill(batch.bits, 0, batch.size, 0);
        }
    }

    @Override
    public void wake(int word, Batch batch, Due[] due) {
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            if (link.to == word) {
                mark(link.landings, batch.ranks, batch.bits, batch.size, due[link.from].marks());
            }
        }
    }

    private static void mark(long landings, int[] ranks, long[] bits, int size, long[] marks) {
        for (int i = 0; i < size; i++) {
            int rank = ranks[i];
            marks[rank >> 6] |= (long) Batch.any(bits[i] & landings) << rank;
        }
    }

    @Override
    public boolean hasDeadEnd() {
        return deadEnd;
    }
}
