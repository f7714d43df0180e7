package cordon.app.board;

/**
 * The mode and the pane in view. Some panes need the editor and one cannot have it, so each choice may move the other.
 */
record Focus(Mode mode, Pane pane, Design design) {
    boolean shows(Pane wanted) {
        return mode != Mode.PLAY && pane == wanted;
    }

    boolean shows(Design wanted) {
        return shows(Pane.DESIGN) && design == wanted;
    }

    /** A pane that does not suit the mode gives way to the moves. */
    Focus in(Mode next) {
        boolean clash = next == Mode.EDIT ? pane == Pane.INSIGHT : needsEditor(pane, design);
        return new Focus(next, clash ? Pane.MOVES : pane, design);
    }

    /** Insight needs the board for its map, and what-if, search and the rules need the editor. */
    Focus on(Pane next, Design part) {
        return new Focus(next == Pane.INSIGHT ? Mode.ANALYSE : needsEditor(next, part) ? Mode.EDIT : mode, next, part);
    }

    private static boolean needsEditor(Pane shown, Design part) {
        return shown == Pane.RULES || (shown == Pane.DESIGN && part != Design.PUZZLE);
    }
}
