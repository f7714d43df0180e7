package cordon.solve;

import cordon.game.Game;

/**
 * The move of one guard. It keeps the runner's bit and changes the placement, so a word is the OR of the same word in
 * the neighbouring placements.
 */
final class GuardStep implements Step {
    /** Past so many changed words, looking at the whole sheet is cheaper than marking their neighbours. */
    private final int dense;

    private final Neighbours after;
    private final Neighbours before;
    private final boolean deadEnd;

    GuardStep(Placements placements, Spots spots, Batch batch, Scratch scratch) {
        boolean reversible = spots.reversible();
        int[][] sources = reversible ? spots.targets : spots.sources();
        int most = Math.max(Spots.most(spots.targets), Spots.most(sources)) * placements.guards();
        dense = 2 * (placements.count() / Math.max(Rows.LENGTH, most));
        // Rows are quicker, but get only 32 bytes for each placement.
        if (most <= Rows.LENGTH && (reversible || Rows.paired(placements.count()))) {
            after = new Rows(placements, spots.targets, batch, scratch);
            before = reversible ? after : new Rows(placements, sources, batch, scratch);
        } else {
            int[] joined = placements.joined(scratch);
            after = new Runs(placements, spots.targets, joined);
            before = reversible ? after : new Runs(placements, sources, joined);
        }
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
        int spots = game.guards().allowed().count();
        double joined = spots
                * Placements.count(
                        spots, game.guardCount() - 1, game.guardTurn().shares());
        estimate.array(Math.max(joined, Placements.count(game) * Rows.LENGTH), 4);
    }

    @Override
    public void gather(long[][] targets, int word, Batch batch) {
        after.gather(targets[word], batch);
    }

    @Override
    public void wake(int word, Batch batch, Due[] due) {
        if (batch.size > dense) {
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
