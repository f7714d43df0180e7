package cordon.app.board.edit;

import cordon.app.Gestures;
import cordon.app.board.core.Feature;
import cordon.app.board.core.Focus;
import cordon.app.board.core.Mode;

/** Gives the board to the drawing tools in Edit. */
public record Editor(Focus focus, EditGestures tools) implements Feature {
    @Override
    public Gestures gestures(Gestures below) {
        return focus.mode() == Mode.EDIT ? tools : below;
    }
}
