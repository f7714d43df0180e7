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
        before = spots.reversible() ? after : new Neighbours(placements, spots.sources(), batch, scratch);
        deadEnd = mayBeStuck(spots.targets, placements.guards());
    }

    /** Stuck guards have fewer moves each than there are guards, and stand on all of one another's targets. */
    private static boolean mayBeStuck(int[][] moves, int guards) {
        for (int[] targets : moves) {
            boolean cramped = targets.length < guards;
            for (int to : targets) {
                cramped &= moves[to].length < guards;
            }
            if (cramped) {
                return true;
            }
        }
        return false;
    }

    static void reserve(Estimate estimate, Game game) {
        Neighbours.reserve(estimate, game);
        Neighbours.reserve(estimate, game);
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
