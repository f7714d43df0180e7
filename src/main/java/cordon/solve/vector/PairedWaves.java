package cordon.solve.vector;

import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Progress;
import cordon.solve.bits.Reach;
import cordon.solve.index.Placements;
import cordon.solve.index.Spots;

/** Finds one verdict, with the two sides' waves in the two lanes of each vector. */
final class PairedWaves {
    private PairedWaves() {}

    /** Runs both waves on the position's half and the cells that its pieces can walk to, until one reaches it. */
    static Value verdict(Layout layout, Position start, Workbench bench, Progress progress) {
        Game game = layout.game;
        Spots spots = new Spots(game, Side.GUARDS, new Reach(game, start, Side.GUARDS).cells());
        int rank = Placements.of(game, spots).rank(spots.of(start.guards()));
        Sweep sweep = new Sweep(layout, spots, bench);
        sweep.start(
                layout.half(start.runner(), start.guards(), start.turn()),
                Side.RUNNER,
                new Reach(game, start, Side.RUNNER).cells());
        while (sweep.gather()) {
            sweep.settle(0, null);
            for (Side winner : Side.values()) {
                if (sweep.isWon(winner, start.turn(), rank, start.runner())) {
                    return Sweep.value(winner, start.turn(), sweep.round);
                }
            }
            // Nobody knows how long the game will be, so this only shows that the work goes on.
            progress.reached(sweep.round / (sweep.round + 20.0));
        }
        return Value.UNDECIDED;
    }
}
