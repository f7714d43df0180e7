package cordon.solve;

import cordon.game.Side;
import cordon.game.Value;

/** How many of a census's positions have each value. */
public abstract class Histogram {
    protected Histogram() {}

    /** The positions with this value, which may be {@link Value#UNDECIDED}, and this side to move. */
    public abstract long count(Value value, Side turn);

    public long count(Value value) {
        return count(value, Side.RUNNER) + count(value, Side.GUARDS);
    }

    /** The most plies that any decided position takes. */
    public abstract int longest();

    Census census() {
        long wins = 0;
        long losses = 0;
        for (Side turn : Side.values()) {
            for (int plies = 0; plies <= longest(); plies++) {
                wins += count(Value.win(turn, plies), turn);
                losses += count(Value.win(turn.other(), plies), turn);
            }
        }
        return new Census(wins, losses, count(Value.UNDECIDED), longest());
    }
}
