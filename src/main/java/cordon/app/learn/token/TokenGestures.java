package cordon.app.learn.token;

import cordon.app.BoardPoint;
import cordon.app.Gestures;
import cordon.app.graph.GraphGestures;
import cordon.app.learn.token.TokenSession.Mode;

/** What gestures on the graph do: they edit it with the chosen tool, or push the token. */
public final class TokenGestures implements Gestures {
    public enum Tool {
        VERTEX,
        EDGE,
        START,
        ERASE
    }

    private final TokenSession session;
    private final CurrentSketch current;
    private final GraphGestures graph;
    private Tool tool = Tool.VERTEX;

    public TokenGestures(TokenSession session) {
        this.session = session;
        current = session.current();
        graph = new GraphGestures(current);
    }

    public Tool tool() {
        return tool;
    }

    public void choose(Tool chosen) {
        tool = chosen;
        graph.choose(
                switch (chosen) {
                    case VERTEX, START -> GraphGestures.Action.PLACE;
                    case EDGE -> GraphGestures.Action.JOIN;
                    case ERASE -> GraphGestures.Action.REMOVE;
                });
    }

    public GraphGestures graph() {
        return graph;
    }

    private boolean draws() {
        return session.mode() == Mode.EDIT && tool != Tool.START;
    }

    @Override
    public boolean press(BoardPoint spot) {
        current.item().beginStroke();
        return draws() ? graph.press(spot) : session.mode() != Mode.STEPS && spot.cell() != NO_CELL;
    }

    @Override
    public void drag(BoardPoint spot) {
        if (draws()) {
            graph.drag(spot);
        }
    }

    @Override
    public void release(BoardPoint spot) {
        if (draws()) {
            graph.release(spot);
        } else if (session.mode() == Mode.PLAY) {
            session.playTo(spot.cell());
        } else if (session.mode() == Mode.EDIT && spot.cell() != NO_CELL) {
            current.edit(current.sketch().withStart(spot.cell()));
        }
        current.item().endStroke();
    }

    @Override
    public void drop() {
        graph.drop();
        current.item().endStroke();
    }

    @Override
    public int selected() {
        return draws() ? graph.selected() : NO_CELL;
    }
}
