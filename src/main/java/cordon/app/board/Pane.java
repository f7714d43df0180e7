package cordon.app.board;

/** What the panel shows outside play, and with it the one overlay on the board. */
public enum Pane {
    MOVES,
    INSIGHT,
    DESIGN,
    RULES
}
