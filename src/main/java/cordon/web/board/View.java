package cordon.web.board;

/** A part of the Board tab. It wires its controls when it is made. */
interface View {
    /** Draws the session's state. It is called on every frame in which anything may have changed. */
    void render();
}
