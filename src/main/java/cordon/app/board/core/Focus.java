package cordon.app.board.core;

/** The mode and the pane in view. Some panes need a mode, so each choice may move the other. */
public final class Focus {
    private Mode mode = Mode.EDIT;
    private Pane pane = Pane.MOVES;
    private boolean reviewing;

    public Mode mode() {
        return mode;
    }

    /** The pane in view. In Play that is always the moves. */
    public Pane pane() {
        return mode == Mode.PLAY ? Pane.MOVES : pane;
    }

    /** Whether a pane is at work, which none is in Play. */
    public boolean shows(Pane wanted) {
        return mode != Mode.PLAY && pane.equals(wanted);
    }

    /** Whether values are kept from the user. */
    public boolean hidesValues() {
        return mode == Mode.PLAY && !reviewing;
    }

    /** Whether the game in Play has been stopped to look back at it, with its values. */
    public boolean reviewing() {
        return reviewing;
    }

    public void review(boolean on) {
        reviewing = on;
    }

    /** Changes the mode. A pane that does not suit it gives way to the moves. */
    void enter(Mode next) {
        mode = next;
        if (pane.needs() == (next == Mode.EDIT ? Pane.Needs.WHOLE_BOARD : Pane.Needs.EDITOR)) {
            pane = Pane.MOVES;
        }
    }

    void show(Pane next) {
        pane = next;
        mode = switch (next.needs()) {
            case NOTHING -> mode;
            case EDITOR -> Mode.EDIT;
            case WHOLE_BOARD -> Mode.ANALYSE;
        };
    }
}
