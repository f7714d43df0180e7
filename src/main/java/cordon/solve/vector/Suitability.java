package cordon.solve.vector;

import cordon.game.Contact;
import cordon.game.Game;
import cordon.game.GuardTurn;
import cordon.game.Role;
import cordon.game.Side;
import cordon.solve.bits.Distances;
import cordon.solve.index.Placements;
import cordon.solve.limit.Memory;
import org.jspecify.annotations.Nullable;

/** Decides which games the vector kernel gets. The others are left to the scalar one. */
final class Suitability {
    /** A smaller game is solved in less time than a kernel takes to compile. */
    private static final int FEWEST_POSITIONS = 8000;

    /** Past so many shifts, the scalar kernel's lookups are quicker. No pattern on a grid comes near it, but a graph may. */
    private static final int MOST_STEPS = 256;

    /** From this many cells, a table of up to 255 plies is to take at most so many bytes for each position. */
    private static final int COMPACT_CELLS = 100;

    private static final double COMPACT_BYTES = 1.5;
    private static final int PLANES_FOR_255_PLIES = 7;
    private static final int JAVA_BYTES_A_CELL = 256;

    private Suitability() {}

    /**
     * Whether the kernel can express the rules. It moves one piece by one step, and relies on the winner making the last
     * move. That fails where a side with no move draws, or can be forced into a contact that loses.
     */
    static boolean expresses(Game game) {
        for (Side side : Side.values()) {
            Role role = game.role(side);
            if ((!game.stuckLoses() || role.contact() == Contact.LOSES) && !mayStay(role)) {
                return false;
            }
        }
        return game.runnerSpeed() == 1
                && (game.guardTurn() == GuardTurn.ONE_APART || game.guardTurn() == GuardTurn.ONE_SHARING);
    }

    private static boolean mayStay(Role role) {
        for (int cell : role.allowed().toArray()) {
            if (!role.reaches(cell, cell)) {
                return false;
            }
        }
        return true;
    }

    /** The layout for a whole table, or null. Walls take bits, so a board with very many is better off without vectors. */
    static @Nullable Layout forTable(Game game) {
        Layout layout = layout(game, false);
        if (layout == null) {
            return null;
        }
        int halves = layout.shape.colours();
        boolean compact = game.cells() < COMPACT_CELLS
                || layout.usedBytes(halves, PLANES_FOR_255_PLIES) + JAVA_BYTES_A_CELL * game.cells()
                        <= COMPACT_BYTES * (double) game.positions();
        return compact && layout.bytes(halves, Distances.planesForPlies(game)) <= Memory.LIMIT ? layout : null;
    }

    /** The layout for a verdict, or null. */
    static @Nullable Layout forVerdict(Game game) {
        Layout layout = 4 * game.runner().allowed().count() < game.cells() ? null : layout(game, true);
        return layout != null && layout.bytes(1, 0) <= Memory.LIMIT ? layout : null;
    }

    private static @Nullable Layout layout(Game game, boolean paired) {
        if (Placements.positions(game) < FEWEST_POSITIONS || !expresses(game)) {
            return null;
        }
        Layout layout = new Layout(game, paired);
        return layout.shape.steps().size() <= MOST_STEPS ? layout : null;
    }
}
