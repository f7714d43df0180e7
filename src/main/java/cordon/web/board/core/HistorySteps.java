package cordon.web.board.core;

import cordon.app.board.core.Mode;
import cordon.game.Board;
import cordon.game.Study;

/** The changes of view that push a history entry, so that Back returns to what was left. */
public interface HistorySteps {
    /** Makes a change, and pushes an entry if that changes the link. */
    void visit(Runnable change);

    void show(Study study, Mode mode);

    /** Shows a board that the user brought or found, as their own work. */
    void adopt(Board board);

    /** Changes mode. Only going into or out of a game is an entry. */
    void enter(Mode mode);
}
