package cordon.game;

/** The row of a grid on which a side wins by arriving. It follows the grid through a resize. */
public enum Home {
    NONE,
    TOP_ROW,
    BOTTOM_ROW
}
