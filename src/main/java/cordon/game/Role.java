package cordon.game;

/** One side's rules worked out for one arena. Its move relation never depends on where the pieces stand. */
public final class Role {
    private final Cells allowed;
    private final int[][] targets;
    private final Cells goal;
    private final Contact contact;

    /**
     * Takes the arrays over without a copy.
     *
     * @param targets for each cell, the distinct allowed cells that a piece there moves to; the cell itself is among
     *     them if the piece may stay put
     */
    public Role(Cells allowed, int[][] targets, Cells goal, Contact contact) {
        this.allowed = allowed;
        this.targets = targets;
        this.goal = goal;
        this.contact = contact;
    }

    /** The cells that this side may stand on. */
    public Cells allowed() {
        return allowed;
    }

    /** Where a piece moves from a cell. The caller must not change the array. */
    public int[] targets(int cell) {
        return targets[cell];
    }

    public boolean reaches(int from, int to) {
        for (int target : targets[from]) {
            if (target == to) {
                return true;
            }
        }
        return false;
    }

    /** The cells that win on arrival. */
    public Cells goal() {
        return goal;
    }

    public Contact contact() {
        return contact;
    }
}
