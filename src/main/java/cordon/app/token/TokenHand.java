package cordon.app.token;

import cordon.app.Hand;
import cordon.app.graph.GraphHand;
import cordon.app.token.TokenSession.Mode;

/** What gestures on the graph do: they edit it with the chosen tool, or push the token. */
public final class TokenHand implements Hand {
    public enum Tool {
        VERTEX,
        EDGE,
        START,
        ERASE
    }

    private final TokenSession session;
    private final Easel easel;
    private final GraphHand graph;
    private Tool tool = Tool.VERTEX;

    public TokenHand(TokenSession session) {
        this.session = session;
        easel = session.easel();
        graph = new GraphHand(easel);
    }

    public Tool tool() {
        return tool;
    }

    public void choose(Tool chosen) {
        tool = chosen;
        graph.choose(
                switch (chosen) {
                    case VERTEX, START -> GraphHand.Action.PLACE;
                    case EDGE -> GraphHand.Action.JOIN;
                    case ERASE -> GraphHand.Action.REMOVE;
                });
    }

    public GraphHand graph() {
        return graph;
    }

    private boolean draws() {
        return session.mode() == Mode.EDIT && tool != Tool.START;
    }

    @Override
    public boolean press(Spot spot) {
        easel.stroke(true);
        return draws() ? graph.press(spot) : session.mode() != Mode.STEPS && spot.cell() != NO_CELL;
    }

    @Override
    public void drag(Spot spot) {
        if (draws()) {
            graph.drag(spot);
        }
    }

    @Override
    public void release(Spot spot) {
        if (draws()) {
            graph.release(spot);
        } else if (session.mode() == Mode.PLAY) {
            session.playTo(spot.cell());
        } else if (session.mode() == Mode.EDIT && spot.cell() != NO_CELL) {
            easel.edit(easel.sketch().withStart(spot.cell()));
        }
        easel.stroke(false);
    }

    @Override
    public void drop() {
        graph.drop();
        easel.stroke(false);
    }

    @Override
    public int selected() {
        return draws() ? graph.selected() : NO_CELL;
    }
}
