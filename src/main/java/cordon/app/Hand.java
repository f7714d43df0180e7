package cordon.app;

/** What pressing, dragging and releasing on the board do. A mouse, a finger and the keyboard all come through here. */
public interface Hand {
    int NO_CELL = -1;

    /**
     * A place on the board.
     *
     * @param cell the cell there, or {@link #NO_CELL}
     * @param x in cell widths from the left
     * @param y in cell widths from the top
     */
    record Spot(int cell, double x, double y) {}

    /** Returns whether a drag from here means something, and so must not scroll the page. */
    boolean press(Spot spot);

    void drag(Spot spot);

    void release(Spot spot);

    /** Ends a gesture that the browser took away, and lets go of any selected piece. */
    void drop();

    /** The cell of the piece that is picked up or selected, or {@link #NO_CELL}. */
    int selected();
}
