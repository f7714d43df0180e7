package cordon.analysis;

import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Histogram;
import java.util.ArrayList;
import java.util.List;

/**
 * A table's histogram as it is shown: its positions by winner and distance.
 *
 * @param runnerWins the count for each number of plies, from 0 to the longest game
 * @param guardsWin as long as the other
 */
public record Bars(List<Long> runnerWins, List<Long> guardsWin, long undecided) {
    public static Bars of(Histogram histogram) {
        List<Long> runner = new ArrayList<>();
        List<Long> guards = new ArrayList<>();
        for (int plies = 0; plies <= histogram.longest(); plies++) {
            runner.add(histogram.count(Value.win(Side.RUNNER, plies)));
            guards.add(histogram.count(Value.win(Side.GUARDS, plies)));
        }
        return new Bars(runner, guards, histogram.count(Value.UNDECIDED));
    }

    public int longest() {
        return runnerWins.size() - 1;
    }

    public long count(Value value) {
        if (!value.decided()) {
            return undecided;
        }
        return value.plies() > longest()
                ? 0
                : (value.winner() == Side.RUNNER ? runnerWins : guardsWin).get(value.plies());
    }

    /** The value of the longest game. */
    public Value deepest() {
        Value guards = Value.win(Side.GUARDS, longest());
        return count(guards) > 0 ? guards : Value.win(Side.RUNNER, longest());
    }

    /** How many positions retrograde analysis has settled once it has gone back so many plies. */
    public long settledBy(int plies) {
        long settled = 0;
        for (int ply = 0; ply <= Math.min(plies, longest()); ply++) {
            settled += runnerWins.get(ply) + guardsWin.get(ply);
        }
        return settled;
    }
}
