package cordon.analysis.fit;

import cordon.analysis.steps.Numbers;
import cordon.game.Game;
import cordon.game.Side;
import cordon.solve.index.Spots;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For each side, a colour of 0 or 1 for every cell, such that each of its moves changes the colour. */
@SuppressWarnings("ArrayRecordComponent") // Colourings are never compared.
record Colouring(int[] runner, int[] guards) {
    /** Null if some ply can keep the colours. */
    static @Nullable Colouring of(Game game) {
        int[] runner = colours(game, Side.RUNNER);
        int[] guards = colours(game, Side.GUARDS);
        return runner == null || guards == null ? null : new Colouring(runner, guards);
    }

    private static int @Nullable [] colours(Game game, Side side) {
        Spots spots = new Spots(game, side);
        int[][] sources = spots.sources();
        int[] colour = new int[game.cells()];
        Arrays.fill(colour, -1);
        Numbers open = new Numbers();
        for (int first = 0; first < spots.count(); first++) {
            if (colour[spots.cell[first]] < 0) {
                colour[spots.cell[first]] = 0;
                open.add(first);
            }
            while (open.size() > 0) {
                int spot = open.removeLast();
                int other = 1 - colour[spots.cell[spot]];
                for (int[] neighbours : List.of(spots.targets[spot], sources[spot])) {
                    for (int neighbour : neighbours) {
                        if (colour[spots.cell[neighbour]] < 0) {
                            colour[spots.cell[neighbour]] = other;
                            open.add(neighbour);
                        } else if (colour[spots.cell[neighbour]] != other) {
                            return null;
                        }
                    }
                }
            }
        }
        return colour;
    }
}
