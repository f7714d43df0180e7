package cordon.app.board.core;

import cordon.game.Board;
import cordon.game.Move;
import cordon.game.Study;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every change of what the Board tab has in view: the mode, the pane, the study, or the place in its line. */
public final class Navigation {
    private final CurrentStudy current;
    private final Focus focus;
    private final FeatureStack stack;

    /** For each group of panes, the one that was last in view. */
    private final Map<String, Pane> lastShown = new HashMap<>();

    public Navigation(CurrentStudy current, Focus focus, FeatureStack stack) {
        this.current = current;
        this.focus = focus;
        this.stack = stack;
    }

    /** Changes the mode. The editor works on the starting position, so it rewinds the line. */
    public void enter(Mode next) {
        rearrange(() -> focus.enter(next));
    }

    /** Shows the pane with this name, or else one of the group with this name. */
    public void show(String name) {
        List<Pane> named = stack.panes();
        named.removeIf(pane -> !pane.name().equals(name) && !pane.group().equals(name));
        Pane usual = lastShown.getOrDefault(name, named.get(0));
        // Partway along a line, a pane that does not rewind it is preferred.
        named.removeIf(pane -> pane.needs() == Pane.Needs.EDITOR);
        boolean rewinds = usual.needs() == Pane.Needs.EDITOR && current.study().at() > 0;
        Pane next = rewinds && !named.isEmpty() ? named.get(0) : usual;
        lastShown.put(next.group(), next);
        stack.shown(next);
        rearrange(() -> focus.show(next));
    }

    /** Turns to another study, in the wanted mode if that suits it. Play is left, so that the computer does not answer. */
    public void open(Study study, Mode wanted) {
        stack.gestures().drop();
        focus.leavePlay();
        current.open(study);
        settleOn(wanted == Mode.PLAY ? Mode.ANALYSE : wanted);
    }

    /** Opens a board that the user brought or found, and saves it as their work. */
    public void adopt(Board board) {
        open(Study.of(board), Mode.EDIT);
        current.save();
    }

    /** Shows another point of the same line. */
    public void goTo(Study study) {
        leaveEditor();
        current.view(study);
    }

    /** Plays a legal move for the user. */
    public void play(Move move) {
        leaveEditor();
        current.play(move);
    }

    public void undo() {
        travel(current::undo, stack::takeBack);
    }

    public void redo() {
        travel(current::redo, () -> {});
    }

    private void leaveEditor() {
        if (focus.mode() == Mode.EDIT) {
            enter(Mode.ANALYSE);
        }
        stack.gestures().drop();
    }

    private void travel(Runnable inHistory, Runnable inPlay) {
        stack.gestures().drop();
        if (focus.mode() == Mode.PLAY) {
            inPlay.run();
        } else {
            inHistory.run();
            settleOn(focus.mode());
        }
    }

    private void settleOn(Mode wanted) {
        Mode suited = current.study().at() > 0 ? Mode.ANALYSE : wanted;
        enter(current.board().finished() ? suited : Mode.EDIT);
    }

    private void rearrange(Runnable change) {
        stack.gestures().drop();
        change.run();
        current.view(focus.mode() == Mode.EDIT ? current.study().viewing(0) : current.study());
    }
}
