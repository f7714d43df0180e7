package cordon.analysis;

import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Preset;
import cordon.game.Role;
import cordon.game.Side;
import cordon.game.Zones;
import cordon.solve.Progress;
import cordon.solve.Solver;
import cordon.solve.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cop number of an arena, as a game that is ready to watch.
 *
 * @param board Cops and Robber, with the fewest cops at a best placement and the robber where he lasts longest
 * @param rounds the capture time
 */
public record CopStart(Board board, int rounds) {
    /** Null if five cops are too few. On a grid, everyone steps orthogonally. Painted cells play no part. */
    public static @Nullable CopStart of(Arena painted, Solver solver, long memory, Progress progress) {
        Arena arena = painted.withZones(Zones.NONE);
        Role role = arena.role(Side.RUNNER, Preset.COPS.rules().runner());
        int[] cells = role.allowed().toArray();
        CopNumber.Capture capture = new CopNumber(memory).of(neighbours(role, cells), progress);
        if (capture == null) {
            return null;
        }
        List<Integer> cops = new ArrayList<>();
        for (int vertex : capture.placement()) {
            cops.add(cells[vertex]);
        }
        Board board =
                new Board(Preset.COPS, Preset.COPS.rules().withGuardCount(cops.size()), arena, Board.ABSENT, cops);
        Game game = board.game();
        // A graph in many parts can have a cop number and still be too large as one game. The robber is then left out.
        Table table = solver.bytesForTable(game) <= memory / 2 ? solver.solve(game, progress) : null;
        int longest = 0;
        for (int cell : cells) {
            int plies = table == null
                    ? 0
                    : table.value(new Position(cell, cops, Side.GUARDS)).plies();
            if (plies > longest) {
                longest = plies;
                board = board.withPieces(cell, cops);
            }
        }
        return new CopStart(board, capture.rounds());
    }

    /** The role's moves among its cells, numbered without gaps and without staying put. */
    private static int[][] neighbours(Role role, int[] cells) {
        int[][] neighbours = new int[cells.length][];
        for (int vertex = 0; vertex < cells.length; vertex++) {
            neighbours[vertex] = new int[role.targets(cells[vertex]).length - 1];
            int count = 0;
            for (int target : role.targets(cells[vertex])) {
                if (target != cells[vertex]) {
                    neighbours[vertex][count++] = Arrays.binarySearch(cells, target);
                }
            }
        }
        return neighbours;
    }
}
