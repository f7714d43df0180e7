package cordon.app.board;

/** The parts of the Design pane. */
public enum Design {
    WHAT_IF,
    SEARCH,
    PUZZLE
}
