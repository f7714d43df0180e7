package cordon.app.board.core;

import cordon.app.History;
import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Move;
import cordon.game.Position;
import cordon.game.Study;
import java.util.List;

/** The study being worked on. Every change passes through here, to be undoable, saved and analysed. */
public final class CurrentStudy {
    /** One state of the work, and which opened board it descends from. */
    private record State(Study study, int origin) {}

    private final History<State> history;
    private final SavedBoards savedBoards;
    private final Runnable changed;
    private State saved;
    private int opened;
    private Board compiled;
    private Game game;
    private boolean inStroke;
    private boolean strokeChanged;

    public CurrentStudy(Study first, SavedBoards savedBoards, Runnable changed) {
        this.saved = new State(first, 0);
        this.history = new History<>(saved);
        this.savedBoards = savedBoards;
        this.changed = changed;
        compiled = first.board();
        game = compiled.game();
    }

    public Study study() {
        return history.present().study();
    }

    public Board board() {
        return study().board();
    }

    /** The position in view. */
    public Position position() {
        return study().position();
    }

    /** The board's game, worked out again only when its rules or arena change. */
    public Game game() {
        Board board = board();
        if (!board.rules().equals(compiled.rules()) || !board.arena().equals(compiled.arena())) {
            compiled = board;
            game = board.game();
        }
        return game;
    }

    /** The legal moves in the position in view. There are none on an unfinished board, or where they are too many to list. */
    public List<Move> legalMoves() {
        return board().finished() && game().listable() ? game().moves(position()) : List.of();
    }

    /** Turns to another study. The one before stays saved as it was. */
    void open(Study study) {
        if (!study.equals(study())) {
            history.advance(new State(study, ++opened));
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
        savedBoards.replace(study, drawn);
        history.amend(new State(drawn, history.present().origin()));
        saved = inStroke ? saved : history.present();
        changed.run();
    }

    /** Until {@link #endStroke}, edits make one step to undo. */
    public void beginStroke() {
        inStroke = true;
    }

    public void endStroke() {
        inStroke = false;
        strokeChanged = false;
        settle();
    }

    public boolean inStroke() {
        return inStroke;
    }

    /** Plays a legal move. If it cuts off the rest of a line, undo brings that back. */
    public void play(Move move) {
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
        State state = new State(study, history.present().origin());
        if (newStep) {
            history.advance(state);
        } else {
            history.amend(state);
        }
        strokeChanged |= inStroke && newStep;
        settle();
    }

    private void settle() {
        State present = history.present();
        if (!inStroke && !present.equals(saved)) {
            if (present.origin() == saved.origin()) {
                savedBoards.update(saved.study(), present.study());
            }
            saved = present;
        }
        changed.run();
    }

    /** Saves the study as the user's own work, even if it has not been changed. */
    void save() {
        savedBoards.add(study());
    }
}
