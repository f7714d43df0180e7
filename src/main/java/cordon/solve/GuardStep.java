package cordon.solve;

import cordon.game.Game;

/**
 * The move of one guard. It keeps the runner's bit and changes the placement, so a word is the OR of the same word in
 * the neighbouring placements.
 */
final class GuardStep implements Step {
    /** Once one word in so many has changed, looking at the whole sheet is cheaper than marking neighbours. */
    private static final int DENSE = 4;

    private final int placements;
    private final Neighbours after;
    private final Neighbours before;
    private final boolean deadEnd;

    GuardStep(Placements placements, Spots spots, Batch batch, Scratch scratch) {
        this.placements = placements.count();
        after = new Neighbours(placements, spots.targets, batch, scratch);
        before = spots.reversible() ? after : new Neighbours(placements, spots.sources, batch, scratch);
        int cramped = 0;
        for (int[] targets : spots.targets) {
            cramped += targets.length < placements.guards() ? 1 : 0;
        }
        deadEnd = cramped > 0;
    }

    static void reserve(Memory memory, Game game) {
        Neighbours.reserve(memory, game);
        Neighbours.reserve(memory, game);
    }

    @Override
    public void gather(long[][] targets, int word, Batch batch) {
        after.gather(targets[word], batch);
    }

    @Override
    public void wake(int word, Batch batch, Due[] due) {
        if (batch.size > placements / DENSE) {
            due[word].markAll();
        } else {
            before.mark(batch, due[word].marks());
        }
    }

    @Override
    public boolean hasDeadEnd() {
        return deadEnd;
    }
}
