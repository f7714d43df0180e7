package cordon.app.board;

/** What the user is doing with the board. */
public enum Mode {
    EDIT,
    ANALYSE,
    PLAY
}
