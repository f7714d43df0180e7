package cordon.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.game.Board;
import cordon.game.Graph;
import cordon.solve.Method;
import java.util.List;
import org.junit.jupiter.api.Test;

class CopStartTest {
    private static CopStart start(int[][] graph, long memory) {
        return CopStart.of(Graph.of(graph, 0), Method.BITS.solver(), memory, share -> {});
    }

    @Test
    void aGameTooLargeToSolveWholeStillGetsItsCops() {
        Board board = start(Graphs.of(90, (a, b) -> b == a + 1 && b % 30 > 0), 1 << 20)
                .board();
        assertEquals(List.of(3, Board.ABSENT), List.of(board.guards().size(), board.runner()));
    }

    @Test
    void aGameWithTooManyMovesToListStillGetsItsRobber() {
        Board board = start(Graphs.of(47, (a, b) -> b < 45), 1 << 26).board();
        assertFalse(board.game().listable());
        assertTrue(board.finished());
    }
}
