package cordon.web.board.core;

/** A part of the Board tab. It wires its controls when it is made. */
public interface View {
    /** Draws the tab's state. It is called on every frame in which anything may have changed. */
    void render();
}
