package cordon.analysis;

import cordon.analysis.cops.BestStart;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Preset;
import cordon.game.Zones;
import cordon.solve.Progress;
import cordon.solve.Solver;
import cordon.text.Refusal;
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
        Board board = Board.of(Preset.COPS, painted.withZones(Zones.NONE), Board.ABSENT, List.of());
        BestStart start = BestStart.of(board.rules(), board.arena(), solver, memory, progress);
        if (!start.answer().exact() && start.limit() != null) {
            throw new Refusal(start.limit());
        }
        return start.answer().exact()
                ? new CopStart(start.setUp(board), start.answer().rounds())
                : null;
    }
}
