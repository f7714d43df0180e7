package cordon.web.board;

import cordon.app.board.Device;
import cordon.app.board.Mode;
import cordon.app.board.Session;
import cordon.app.board.Shelf;
import cordon.app.board.Surroundings;
import cordon.format.link.ChallengeFields;
import cordon.format.link.Fields;
import cordon.format.link.StudyLink;
import cordon.game.Board;
import cordon.game.Challenge;
import cordon.game.Study;
import cordon.web.Shell;
import cordon.web.Tab;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.LocalStorage;
import cordon.web.input.Shortcuts;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Board tab: it puts the views together around one session. */
public final class BoardTab implements Tab {

    private final Shell shell;
    private final Session session;
    private List<View> views = List.of();
    private List<Object> linked = List.of();
    private String link = "";

    public BoardTab(Shell shell) {
        this.shell = shell;
        session = new Session(new Surroundings(
                shell.pool(),
                new Shelf(new LocalStorage(), refusal -> shell.notices().warn(refusal.reason())),
                () -> new Device(shell.solvers().wasm(), Browser.isPhone()),
                Frames::request,
                shell.notices()::remark,
                Frames::after));
    }

    /**
     * Starts the analysis, once it is known which board the page opens on. The views are built after that, while the
     * worker solves.
     */
    public void start() {
        session.refresh();
        TextDialog text = new TextDialog(session, shell, this);
        LineBar line = new LineBar(session);
        views = List.of(
                new GameBar(session, this),
                new VerdictView(session),
                new RulesView(session),
                new SideRulesView(session),
                new ArenaView(session),
                new CopView(session, shell, this, line),
                new PanelView(session),
                new PlayView(session),
                new MoveList(session, this),
                new HeatView(session),
                new HistogramView(session),
                new WhatIfView(session),
                new SearchView(session, this),
                new PuzzleView(session, shell, this),
                new SolverView(session, shell.solvers()),
                // These measure themselves, so they come after all that shows or hides anything.
                new LineList(session),
                line,
                new EditBar(session),
                new BoardView(session),
                new ExportDialog(session),
                new LibraryDialog(session, this),
                text);
        new Shortcuts(() -> shell.router().active() == this, session::undo, session::redo, text, this::step);
    }

    private boolean step(int plies) {
        if (!session.walk().offered()) {
            return false;
        }
        switch (plies) {
            case -1 -> session.walk().back();
            case 1 -> session.walk().forward();
            default -> session.walk().goTo(Math.max(0, plies));
        }
        return true;
    }

    /** Brings the tab into view with a study, as a new history entry. */
    public void show(Study study, Mode mode) {
        shell.router().visit(this, () -> session.open(study, mode));
    }

    /** Changes mode. Going into or out of a game is a history entry, so that Back returns to what was left. */
    void enter(Mode mode) {
        if ((mode == Mode.PLAY) == (session.mode() == Mode.PLAY)) {
            session.enter(mode);
        } else {
            shell.router().visit(this, () -> session.enter(mode));
        }
    }

    /** Shows a board that the user brought or found, as their own work. */
    void adopt(Board board) {
        shell.router().visit(this, () -> session.adopt(board));
    }

    @Override
    public String id() {
        return "board";
    }

    @Override
    public void render() {
        El focused = El.focusedWithin("#board-tab");
        for (View view : views) {
            view.render();
        }
        // A control that has done its work and gone hands the keyboard to the board.
        if (focused != null && !focused.visible()) {
            El.id("board").focusInPlace();
        }
    }

    @Override
    public @Nullable String fragment() {
        if (session.desk().inStroke()) {
            return null;
        }
        Study study = session.desk().study();
        Challenge challenge = session.mode() == Mode.PLAY ? session.match().challenge() : null;
        List<Object> shown = challenge == null ? List.of(study) : List.of(study, challenge);
        if (!shown.equals(linked)) {
            linked = shown;
            link = StudyLink.write(study, ChallengeFields.write(challenge));
        }
        return link;
    }

    @Override
    public void open(Fields fields) {
        Challenge challenge = ChallengeFields.read(fields);
        Study study = StudyLink.read(fields);
        if (challenge != null) {
            session.challenge(study, challenge);
        } else if (!study.equals(session.desk().study()) || session.mode() == Mode.PLAY) {
            // The user's own latest board, as after a reload, is left in the mode that it started in.
            session.open(study, Mode.ANALYSE);
        }
    }
}
