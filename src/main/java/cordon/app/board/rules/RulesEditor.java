package cordon.app.board.rules;

import cordon.app.board.core.Feature;
import cordon.app.board.core.Focus;
import cordon.app.board.core.Overlay;
import cordon.app.board.core.Pane;
import cordon.app.board.edit.EditGestures;
import cordon.text.Message;
import java.util.List;

/** The Rules pane, in which the drawing tools can also paint goals and forbidden cells. */
public record RulesEditor(Focus focus, EditGestures tools) implements Feature {
    public static final Pane PANE = Pane.alone("rules", Pane.Needs.EDITOR);

    @Override
    public Pane pane() {
        return PANE;
    }

    @Override
    public void refresh() {
        if (tools.zone() != null && !focus.shows(PANE)) {
            tools.paint(null);
        }
    }

    @Override
    public Overlay overlay(Overlay below) {
        boolean painting = tools.zone() != null && below.caption() != null;
        return painting ? new Overlay(below.marks(), Message.of("legend.painting"), List.of()) : below;
    }
}
