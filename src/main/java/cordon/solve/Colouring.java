package cordon.solve;

import cordon.game.Cells;
import cordon.game.Game;
import cordon.game.GuardTurn;
import cordon.game.Position;
import cordon.game.Side;
import org.jspecify.annotations.Nullable;

/**
 * Two colours for each side's cells, such that every move changes the colour under the piece that moves. Each ply then
 * changes both the turn and the parity of the pieces on dark cells, so the table is two halves that no move joins.
 */
record Colouring(Cells runnerDark, Cells guardsDark) {
    /** Null if there is no such colouring. */
    static @Nullable Colouring of(Game game, Spots runner, Spots guards) {
        Cells runnerDark = game.guardTurn() == GuardTurn.ALL_AT_ONCE ? null : dark(runner);
        Cells guardsDark = runnerDark == null ? null : dark(guards);
        return runnerDark == null || guardsDark == null ? null : new Colouring(runnerDark, guardsDark);
    }

    private static @Nullable Cells dark(Spots spots) {
        // 1 is light, −1 is dark, and 0 is not yet reached.
        int[] colours = new int[spots.count()];
        int[] queue = new int[spots.count()];
        int tail = 0;
        for (int root = 0, head = 0; root < colours.length; root++) {
            if (colours[root] == 0) {
                colours[root] = 1;
                queue[tail++] = root;
            }
            for (; head < tail; head++) {
                int spot = queue[head];
                for (int way = 0; way < 2; way++) {
                    for (int next : way == 0 ? spots.targets[spot] : spots.sources[spot]) {
                        if (colours[next] == colours[spot]) {
                            return null;
                        }
                        if (colours[next] == 0) {
                            colours[next] = -colours[spot];
                            queue[tail++] = next;
                        }
                    }
                }
            }
        }
        return Cells.where(spots.ofCell.length, cell -> spots.ofCell[cell] >= 0 && colours[spots.ofCell[cell]] < 0);
    }

    /** The half of the table that a position is in: 0 or 1. */
    int half(Position position) {
        int count = (position.turn() == Side.GUARDS ? 1 : 0) + (runnerDark.has(position.runner()) ? 1 : 0);
        for (int guard : position.guards()) {
            count += guardsDark.has(guard) ? 1 : 0;
        }
        return count & 1;
    }
}
