package cordon.app.board.core;

/** What the user is doing with the board. */
public enum Mode {
    EDIT,
    ANALYSE,
    PLAY
}
