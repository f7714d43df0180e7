package cordon.solve;

import cordon.game.Cells;
import cordon.game.Game;
import cordon.game.GuardTurn;
import cordon.game.Position;
import cordon.game.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the word-parallel method keeps a position: the guards give a rank, and the runner a bit. */
final class Numbering {
    final Game game;
    final Spots guards;
    final Placements placements;
    final @Nullable Colouring colouring;
    final RunnerBits runner;

    /** Covers these cells of each side, which no move may leave. */
    Numbering(Game game, int[] runnerCells, int[] guardCells) {
        this.game = game;
        guards = new Spots(game.cells(), guardCells, game.guards(), game.guardTurn() == GuardTurn.ALL_AT_ONCE);
        placements = new Placements(
                guards.count(), game.guardCount(), game.guardTurn().shares());
        colouring = Colouring.of(game, new Spots(game.cells(), runnerCells, game.runner(), false), guards);
        Cells dark = colouring == null ? Cells.NONE : colouring.runnerDark();
        runner = new RunnerBits(game.cells(), runnerCells, game.runner(), dark);
    }

    static Numbering whole(Game game) {
        return new Numbering(
                game, game.runner().allowed().toArray(), game.guards().allowed().toArray());
    }

    /** Covers only the cells that the pieces can walk to from a position. */
    static Numbering from(Game game, Position start) {
        return new Numbering(game, reach(game, start, Side.RUNNER), reach(game, start, Side.GUARDS));
    }

    private static int[] reach(Game game, Position start, Side side) {
        boolean[] reached = new boolean[game.cells()];
        int[] queue = new int[game.cells() + game.guardCount()];
        int tail = 0;
        for (int cell : start.pieces(side)) {
            reached[cell] = true;
            queue[tail++] = cell;
        }
        for (int head = 0; head < tail; head++) {
            for (int to : game.role(side).targets(queue[head])) {
                if (!reached[to]) {
                    reached[to] = true;
                    queue[tail++] = to;
                }
            }
        }
        return Cells.where(reached.length, cell -> reached[cell]).toArray();
    }

    static void reserve(Memory memory, Game game) {
        Spots.reserve(memory, game.cells(), game.runner());
        Spots.reserve(memory, game.cells(), game.guards());
    }

    int rank(Position position) {
        int[] spots = new int[game.guardCount()];
        for (int i = 0; i < spots.length; i++) {
            spots[i] = guards.ofCell[position.guards().get(i)];
        }
        return placements.rank(spots);
    }

    List<Integer> guardCells(int rank) {
        int[] spots = new int[game.guardCount()];
        placements.unrank(rank, spots);
        List<Integer> cells = new ArrayList<>();
        for (int spot : spots) {
            cells.add(guards.cell[spot]);
        }
        return cells;
    }
}
