package cordon.web.board;

import cordon.app.board.Features;
import cordon.app.board.PageServices;
import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Device;
import cordon.app.board.core.Focus;
import cordon.app.board.core.Mode;
import cordon.app.board.core.SavedBoards;
import cordon.app.board.core.ShownValues;
import cordon.format.link.ChallengeFields;
import cordon.format.link.Fields;
import cordon.format.link.StudyLink;
import cordon.game.Board;
import cordon.game.Challenge;
import cordon.game.Study;
import cordon.web.Layout;
import cordon.web.Router;
import cordon.web.ShareDialog;
import cordon.web.Solvers;
import cordon.web.board.analyse.LineBar;
import cordon.web.board.analyse.LineList;
import cordon.web.board.analyse.MoveList;
import cordon.web.board.analyse.SolverView;
import cordon.web.board.cops.CopView;
import cordon.web.board.core.HistorySteps;
import cordon.web.board.core.PanelView;
import cordon.web.board.core.VerdictView;
import cordon.web.board.core.View;
import cordon.web.board.edit.EditBar;
import cordon.web.board.edit.TextDialog;
import cordon.web.board.export.ExportDialog;
import cordon.web.board.insight.HeatView;
import cordon.web.board.insight.HistogramView;
import cordon.web.board.library.GameBar;
import cordon.web.board.library.LibraryDialog;
import cordon.web.board.play.PlayView;
import cordon.web.board.puzzle.PuzzleView;
import cordon.web.board.rules.ArenaView;
import cordon.web.board.rules.RulesView;
import cordon.web.board.rules.SideRulesView;
import cordon.web.board.search.SearchView;
import cordon.web.board.whatif.WhatIfView;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.LocalStorage;
import cordon.web.input.Controls;
import cordon.web.input.Shortcuts;
import cordon.web.tab.Tab;
import cordon.web.tab.TabHost;
import cordon.work.pool.Pool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Board tab: it gives each of the {@link Features} its views, and turns the study into a link and back. */
public final class BoardTab implements Tab, HistorySteps {
    public static final String ID = "board";

    private final TabHost host;
    private final Router router;
    private final Solvers solvers;
    private final ShareDialog share;
    private final SavedBoards savedBoards;
    private final Features app;
    private List<View> views = List.of();
    private List<Object> linked = List.of();
    private String link = "";

    public BoardTab(TabHost host, Pool pool, Router router, Solvers solvers, ShareDialog share) {
        this.host = host;
        this.router = router;
        this.solvers = solvers;
        this.share = share;
        savedBoards = new SavedBoards(new LocalStorage(), refusal -> host.warn(refusal.reason()));
        app = new Features(new PageServices(
                pool,
                savedBoards,
                () -> new Device(solvers.wasm(), Browser.isPhone()),
                Frames::request,
                host::remark,
                Frames::after));
    }

    /**
     * Starts the analysis, once it is known which board the page opens on. The views are built after that, while the
     * worker solves.
     */
    public void start() {
        app.stack.refresh();
        CurrentStudy current = app.current;
        ShownValues values = app.values;
        Focus focus = app.focus;
        TextDialog text = new TextDialog(current, this, host.workers(), host);
        LineBar line = new LineBar(current, values, app.cursor);
        Controls controls = new BoardControls(current, app.stack, app.editGestures, app.cursor);
        views = List.of(
                new GameBar(current, focus, this),
                new VerdictView(current, app.analyst, app.stack),
                new RulesView(current, app.analyst, focus),
                new SideRulesView(current, focus, app.editGestures),
                new ArenaView(current, new Layout(host::warn)),
                new CopView(app.cops, this, line),
                new PanelView(focus, app.navigation),
                new PlayView(current, focus, app.cursor, app.match),
                new MoveList(current, values, focus, app.navigation, app.moveGestures, this),
                new HeatView(current, app.analyst, focus, app.insight),
                new HistogramView(current, app.insight),
                new WhatIfView(current, values, focus, app.whatIf),
                new SearchView(current, focus, app.search, this),
                new PuzzleView(values, focus, app.match, this, app.puzzleMaker, share),
                new SolverView(current, app.analyst, focus, app.verification, solvers),
                // These measure themselves, so they come after all that shows or hides anything.
                new LineList(current, values, focus, app.cursor),
                line,
                new EditBar(current, focus, app.navigation, app.editGestures, app.moveGestures),
                new BoardView(current, app.stack, app.editGestures, app.moveGestures, controls),
                new ExportDialog(current, values, app.stack),
                new LibraryDialog(savedBoards, this),
                text);
        new Shortcuts(host::inView, app.navigation::undo, app.navigation::redo, text, app.cursor::step);
    }

    @Override
    public void visit(Runnable change) {
        router.visit(ID, change);
    }

    @Override
    public void show(Study study, Mode mode) {
        visit(() -> app.navigation.open(study, mode));
    }

    @Override
    public void enter(Mode mode) {
        if ((mode == Mode.PLAY) == (app.focus.mode() == Mode.PLAY)) {
            app.enter(mode);
        } else {
            visit(() -> app.enter(mode));
        }
    }

    @Override
    public void adopt(Board board) {
        visit(() -> app.navigation.adopt(board));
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
        if (app.current.inStroke()) {
            return null;
        }
        Study study = app.current.study();
        Challenge challenge = app.focus.mode() == Mode.PLAY ? app.match.challenge() : null;
        List<Object> shown = challenge == null ? List.of(study) : List.of(study, challenge);
        if (!shown.equals(linked)) {
            linked = shown;
            link = StudyLink.write(study, ChallengeFields.write(challenge));
        }
        return link;
    }

    /** The study that is already in view, as after a reload or Back, is left in its mode. */
    @Override
    public void open(Fields fields) {
        open(fields, app.focus.mode() != Mode.PLAY);
    }

    @Override
    public void visit(Fields fields) {
        open(fields, false);
    }

    private void open(Fields fields, boolean keepsMode) {
        Challenge challenge = ChallengeFields.read(fields);
        Study study = StudyLink.read(fields);
        if (challenge != null) {
            app.match.begin(study, challenge);
        } else if (!keepsMode || !study.equals(app.current.study())) {
            app.navigation.open(study, Mode.ANALYSE);
        }
    }
}
