package cordon.web.board;

import cordon.app.Hand;
import cordon.app.board.EditHand.Tool;
import cordon.app.board.Session;
import cordon.game.Graph;
import cordon.game.Plan;
import cordon.web.input.Controls;
import java.util.Map;

/** The Board tab's session, as the pointer and the keyboard see it. */
record BoardControls(Session session) implements Controls {
    private static final Map<String, Tool> STAMPS = Map.of(
            "w",
            Tool.BUILD,
            "W",
            Tool.BUILD,
            "#",
            Tool.BUILD,
            "x",
            Tool.RUNNER,
            "X",
            Tool.RUNNER,
            "o",
            Tool.GUARD,
            "O",
            Tool.GUARD,
            ".",
            Tool.ERASE,
            "Delete",
            Tool.ERASE,
            "Backspace",
            Tool.ERASE);

    @Override
    public Hand hand() {
        return session.hand();
    }

    @Override
    public Plan plan() {
        return session.desk().board().arena();
    }

    @Override
    public boolean hasLine() {
        return session.walk().offered();
    }

    @Override
    public boolean stamp(String key, int cell) {
        Tool tool = STAMPS.get(key);
        if (tool == null || hand() != session.editHand()) {
            return false;
        }
        session.editHand().stamp(tool, cell);
        return true;
    }

    @Override
    public boolean nudge(int cell, int right, int down) {
        boolean moves = plan() instanceof Graph
                && hand() == session.editHand()
                && session.editHand().tool() == Tool.BUILD
                && !session.desk().board().occupied(cell);
        if (moves) {
            session.editHand().graphHand().nudge(cell, right, down);
        }
        return moves;
    }
}
