package cordon.solve.index;

import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import java.util.List;

/** Where the general kernel keeps a position: the guards give a rank, and the runner a bit. */
public final class Numbering {
    public final Game game;
    public final Spots guards;
    public final Placements placements;
    public final RunnerBits runner;

    public Numbering(Game game) {
        this(game, game.runner().allowed().toArray(), new Spots(game, Side.GUARDS));
    }

    /** Covers only these cells, which no move may leave. */
    public Numbering(Game game, int[] runnerCells, Spots guards) {
        this.game = game;
        this.guards = guards;
        placements = Placements.of(game, guards);
        runner = new RunnerBits(game, runnerCells);
    }

    public int rank(Position position) {
        return placements.rank(guards.of(position.guards()));
    }

    public List<Integer> guardCells(int rank) {
        int[] spots = new int[game.guardCount()];
        placements.unrank(rank, spots);
        return guards.cells(spots);
    }
}
