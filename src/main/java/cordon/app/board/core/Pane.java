package cordon.app.board.core;

/**
 * One thing that the panel beside the board can show.
 *
 * @param name the {@code value} of its button, and the {@code data-pane} of its markup
 * @param group panes of one group share a button at the top of the panel
 */
public record Pane(String name, String group, Needs needs) {
    /** The pane that suits every mode. */
    public static final Pane MOVES = alone("moves", Needs.NOTHING);

    /** What a pane needs of the board. */
    public enum Needs {
        NOTHING,

        /** It works on the starting position, in Edit. */
        EDITOR,

        /** It takes over the board and the bar under it, in Analyse. */
        WHOLE_BOARD
    }

    /** A pane with a button of its own. */
    public static Pane alone(String name, Needs needs) {
        return new Pane(name, name, needs);
    }
}
