package cordon.solve;

/**
 * The counts of a whole table: every legal placement with the runner on no guard's cell, once for each side to move.
 *
 * @param wins for the side to move
 * @param losses for the side to move
 * @param longest the most plies that any decided position takes
 */
public record Census(long wins, long losses, long draws, int longest) {
    public long positions() {
        return wins + losses + draws;
    }
}
