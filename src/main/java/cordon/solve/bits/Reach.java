package cordon.solve.bits;

import cordon.game.Game;
import cordon.game.GuardTurn;
import cordon.game.Position;
import cordon.game.Side;
import java.util.Arrays;

/**
 * The cells that one side can walk to from a position, coloured light and dark if every move changes the colour. When
 * both sides' cells have colours, each ply changes the turn and the parity of the pieces on dark cells together, so
 * play stays within one half of the table.
 */
public final class Reach {
    private static final byte LIGHT = 1;
    private static final byte DARK = -1;

    /** For each cell, its colour, or 0 if it is out of reach. The first piece stands on a light cell. */
    private final byte[] colours;

    private int count;
    private boolean alternates;

    public Reach(Game game, Position start, Side side) {
        colours = new byte[game.cells()];
        alternates = side == Side.RUNNER ? game.runnerSpeed() == 1 : game.guardTurn() != GuardTurn.ALL_AT_ONCE;
        int[] queue = new int[game.cells()];
        for (int root : start.pieces(side)) {
            int head = count;
            if (colours[root] == 0) {
                colours[root] = LIGHT;
                queue[count++] = root;
            }
            for (; head < count; head++) {
                byte next = colours[queue[head]] == LIGHT ? DARK : LIGHT;
                for (int to : game.role(side).targets(queue[head])) {
                    if (colours[to] == 0) {
                        colours[to] = next;
                        queue[count++] = to;
                    }
                    alternates &= colours[to] == next;
                }
            }
        }
    }

    /** Whether every move changes the colour. */
    boolean alternates() {
        return alternates;
    }

    boolean isDark(int cell) {
        return colours[cell] == DARK;
    }

    /** In rising order. */
    public int[] cells() {
        return coloured(DARK, LIGHT);
    }

    int[] cells(boolean dark) {
        return dark ? coloured(DARK, DARK) : coloured(LIGHT, LIGHT);
    }

    private int[] coloured(byte one, byte other) {
        int[] cells = new int[count];
        int found = 0;
        for (int cell = 0; cell < colours.length; cell++) {
            if (colours[cell] == one || colours[cell] == other) {
                cells[found++] = cell;
            }
        }
        return found == count ? cells : Arrays.copyOf(cells, found);
    }
}
