package cordon.solve;

/** The runner's move. It keeps the placement and mixes the bits, through a {@link Link} for each pair of words. */
final class RunnerStep implements Step {
    /** By the word moved from and the word moved to; null where there is no move between two different words. */
    private final Link[][] links;

    private boolean deadEnd;

    RunnerStep(RunnerBits bits, int placements, Scratch scratch) {
        links = new Link[bits.words][bits.words];
        long[] sources = scratch.longs(64);
        for (int from = 0; from < bits.words; from++) {
            deadEnd |= (bits.stuck[from] & ~bits.goal[from]) != 0;
            for (int to = 0; to < bits.words; to++) {
                long landings = bits.sources(from, bits, to, sources);
                if (to == from || landings != 0) {
                    links[from][to] = new Link(sources, landings, placements * bits.words, scratch);
                }
            }
        }
    }

    static void reserve(Estimate estimate, int words) {
        estimate.arrays(words * words, 2048 + 80, 8);
    }

    @Override
    public void gather(long[][] targets, int word, Batch batch) {
        links[word][word].gather(targets[word], batch, 0);
        for (int to = 0; to < links.length; to++) {
            if (to != word && links[word][to] != null) {
                links[word][to].gather(targets[to], batch, -1);
            }
        }
    }

    @Override
    public void wake(int word, Batch batch, Due[] due) {
        for (int from = 0; from < links.length; from++) {
            if (links[from][word] != null) {
                mark(links[from][word].landings, batch, due[from].marks());
            }
        }
    }

    private static void mark(long landings, Batch batch, int[] marks) {
        int[] ranks = batch.ranks;
        long[] bits = batch.bits;
        for (int i = 0, size = batch.size; i < size; i++) {
            int rank = ranks[i];
            marks[rank >> 5] |= Batch.any(bits[i] & landings) << rank;
        }
    }

    @Override
    public boolean hasDeadEnd() {
        return deadEnd;
    }
}
