package cordon.app.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.analysis.Quest;
import cordon.app.board.core.BoardWork;
import cordon.app.board.core.Edits;
import cordon.app.board.core.Mode;
import cordon.app.board.search.Search;
import cordon.app.workspace.OpenItem;
import cordon.app.workspace.Origin;
import cordon.format.Texts;
import cordon.game.Board;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** No feature of the Board tab takes the place of what the user made. */
class KeptWorkTest {
    private static final Board BOARD = Texts.board("O..O\n.#..\n....\n.X..\n");

    @Test
    void theHeatMapMovesThePiecesOfOneCopyAndNeverThoseOfTheSavedBoard() {
        Rig rig = Rig.on(BOARD);
        rig.app.navigation.show("insight");
        for (int cell : List.of(8, 10, 11)) {
            rig.settle().tap(cell);
        }
        assertEquals(List.of(BOARD.withPieces(11, BOARD.guards()), BOARD), rig.savedBoards());
    }

    @Test
    void searchKeepsItsBestBoardWhenTheWinnerIsChosenAgainAndSavesItOtherwise() {
        Rig rig = Rig.on(BOARD);
        Search search = rig.app.search;
        rig.app.navigation.show("search");
        rig.settle();
        search.start();
        while (search.best() == null) {
            assertTrue(rig.workers.step());
        }
        Board best = search.best().board();
        Quest quest = search.quest();
        search.choose(new Quest(quest.winner(), quest.aim(), quest.locked()));
        assertEquals(best, search.best().board());
        search.choose(new Quest(quest.winner().other(), quest.aim(), quest.locked()));
        assertTrue(rig.savedBoards().containsAll(List.of(best, BOARD)));
    }

    /** Every action is undone and redone, and the tab is reloaded now and then. */
    @Test
    void undoTakesBackExactlyTheLastActionInEveryMode() {
        Random random = new Random(12);
        Rig rig = Rig.on(BOARD);
        int actions = 0;
        for (int step = 0; step < 400; step++) {
            rig.app.enter(Mode.values()[random.nextInt(3)]);
            OpenItem<BoardWork> item = rig.settle().app.current.item();
            item.markSeen();
            BoardWork before = item.work();
            if (random.nextInt(12) == 0) {
                rig.app.navigation.replace(Edits.withWall(BOARD, 6 + random.nextInt(6), true), Origin.USER);
            } else {
                rig.tap(random.nextInt(16));
            }
            BoardWork after = rig.settle().app.current.item().work();
            // Playing the move that the line already has, or replacing a board with itself, is no action.
            if (!after.study().board().equals(before.study().board())
                    || !after.study().moves().equals(before.study().moves())) {
                actions++;
                rig.app.navigation.undo();
                assertEquals(before, item.work(), "step " + step);
                rig.app.navigation.redo();
                assertEquals(after, item.work(), "step " + step);
            }
            if (random.nextInt(10) == 0) {
                rig = rig.reloaded();
                assertEquals(after, rig.app.current.item().work());
            }
        }
        assertTrue(actions > 80);
    }
}
