package cordon.app.board;

import cordon.app.History;
import cordon.game.Board;
import cordon.game.Move;
import cordon.game.Study;

/** The study being worked on. Every change passes through here, to be undoable, saved and analysed. */
public final class Desk {
    /** One state of the work, and which opened board it descends from. */
    private record Sheet(Study study, int origin) {}

    private final History<Sheet> history;
    private final Shelf shelf;
    private final Runnable changed;
    private Sheet saved;
    private int opened;
    private boolean inStroke;
    private boolean strokeChanged;

    Desk(Study first, Shelf shelf, Runnable changed) {
        this.saved = new Sheet(first, 0);
        this.history = new History<>(saved);
        this.shelf = shelf;
        this.changed = changed;
    }

    public Study study() {
        return history.present().study();
    }

    public Board board() {
        return study().board();
    }

    /** Turns to another study. The one before stays saved as it was. */
    void open(Study study) {
        if (!study.equals(study())) {
            history.advance(new Sheet(study, ++opened));
            settle();
        }
    }

    /** Changes the board, which drops the moves played on it. */
    public void edit(Board board) {
        if (!board.equals(board())) {
            replace(Study.of(board), !strokeChanged);
        }
    }

    /** Changes only where the board is drawn, which is neither a step to undo nor work to save. */
    public void redraw(Board board) {
        Study study = study();
        Study drawn = new Study(board, study.moves(), study.at());
        shelf.replace(study, drawn);
        history.amend(new Sheet(drawn, history.present().origin()));
        saved = inStroke ? saved : history.present();
        changed.run();
    }

    /** Until {@link #endStroke}, edits make one step to undo. */
    void beginStroke() {
        inStroke = true;
    }

    void endStroke() {
        inStroke = false;
        strokeChanged = false;
        settle();
    }

    public boolean inStroke() {
        return inStroke;
    }

    /** Plays a legal move. If it cuts off the rest of a line, undo brings that back. */
    void play(Move move) {
        Study study = study();
        replace(
                study.after(move),
                study.at() < study.moves().size()
                        && !study.moves().get(study.at()).equals(move));
    }

    /** Shows another point of the same line. */
    void view(Study study) {
        replace(study, false);
    }

    public boolean canUndo() {
        return history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    void undo() {
        history.undo();
        settle();
    }

    void redo() {
        history.redo();
        settle();
    }

    private void replace(Study study, boolean newStep) {
        Sheet sheet = new Sheet(study, history.present().origin());
        if (newStep) {
            history.advance(sheet);
        } else {
            history.amend(sheet);
        }
        strokeChanged |= inStroke && newStep;
        settle();
    }

    private void settle() {
        Sheet present = history.present();
        if (!inStroke && !present.equals(saved)) {
            if (present.origin() == saved.origin()) {
                shelf.update(saved.study(), present.study());
            }
            saved = present;
        }
        changed.run();
    }
}
