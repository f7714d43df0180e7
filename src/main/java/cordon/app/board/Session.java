package cordon.app.board;

import cordon.analysis.Appraisal;
import cordon.analysis.Line;
import cordon.app.Hand;
import cordon.app.Phrases;
import cordon.game.Board;
import cordon.game.Challenge;
import cordon.game.Game;
import cordon.game.Move;
import cordon.game.Preset;
import cordon.game.Study;
import cordon.solve.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Board tab as a whole. It joins the desk to the analyst, and decides which features are at work. */
public final class Session {
    /** What the user is doing with the board. */
    public enum Mode {
        EDIT,
        ANALYSE,
        PLAY
    }

    /** What the panel shows outside play, and with it the one overlay on the board. */
    public enum Pane {
        MOVES,
        INSIGHT,
        DESIGN,
        RULES
    }

    /** The parts of the Design pane. */
    public enum Design {
        WHAT_IF,
        SEARCH,
        PUZZLE
    }

    private final Surroundings around;
    private final Desk desk;
    private final Analyst analyst;
    private final EditHand editHand;
    private final MoveHand moveHand;
    private final Walk walk = new Walk(this);
    private final Verification verification;
    private final Insight insight;
    private final WhatIf whatIf;
    private final Search search;
    private final Match match;
    private final CopCount copCount;
    private Mode mode;
    private Pane pane = Pane.MOVES;
    private Design design = Design.WHAT_IF;
    private Board compiled;
    private Game game;

    /** Starts on the newest saved board. */
    public Session(Surroundings around) {
        List<Study> saved = around.shelf().newest(1);
        Study first = saved.isEmpty() ? Starters.of(Preset.PAWN) : saved.get(0);
        Runnable replied = () -> {
            refresh();
            around.changed().run();
        };
        this.around = around;
        mode = first.moves().isEmpty() ? Mode.EDIT : Mode.ANALYSE;
        compiled = first.board();
        game = compiled.game();
        analyst = new Analyst(first, around.pool(), around.device(), replied);
        desk = new Desk(first, around.shelf(), this::refresh);
        editHand = new EditHand(desk);
        moveHand = new MoveHand(this, around.hint());
        verification = new Verification(analyst, replied);
        insight = new Insight(this, around, replied);
        whatIf = new WhatIf(this, around);
        search = new Search(this, around);
        match = new Match(this, around, replied);
        copCount = new CopCount(this, around.pool(), replied);
    }

    /** Brings every feature up to date with the study and with what is in view. */
    public void refresh() {
        analyst.follow(desk.study());
        verification.refresh();
        insight.refresh(shows(Pane.INSIGHT));
        whatIf.refresh(shows(Design.WHAT_IF));
        search.refresh(shows(Design.SEARCH));
        match.refresh(mode == Mode.PLAY);
        copCount.refresh(shows(Pane.MOVES));
    }

    public Desk desk() {
        return desk;
    }

    public Shelf shelf() {
        return around.shelf();
    }

    public Analyst analyst() {
        return analyst;
    }

    public Walk walk() {
        return walk;
    }

    public Verification verification() {
        return verification;
    }

    public Insight insight() {
        return insight;
    }

    public WhatIf whatIf() {
        return whatIf;
    }

    public Search search() {
        return search;
    }

    public Match match() {
        return match;
    }

    public CopCount copCount() {
        return copCount;
    }

    public EditHand editHand() {
        return editHand;
    }

    public MoveHand moveHand() {
        return moveHand;
    }

    public Hand hand() {
        if (shows(Pane.INSIGHT)) {
            return insight.hand();
        }
        if (copCount.awaitsRobber()) {
            return copCount.hand();
        }
        if (search.locking()) {
            return search.hand();
        }
        return mode == Mode.EDIT ? editHand : moveHand;
    }

    public Mode mode() {
        return mode;
    }

    public boolean shows(Pane wanted) {
        return mode != Mode.PLAY && pane == wanted;
    }

    public boolean shows(Design wanted) {
        return shows(Pane.DESIGN) && design == wanted;
    }

    public Pane pane() {
        return pane;
    }

    public Design design() {
        return design;
    }

    /** The editor works on the starting position, so it rewinds the line. Play starts from the position in view, or takes up the puzzle that was left. */
    public void enter(Mode next) {
        Study puzzle = match.puzzleOn(desk.board());
        if (next == Mode.PLAY && mode != Mode.PLAY && puzzle != null) {
            challenge(puzzle, match.challenge());
        } else if (next == Mode.PLAY && mode != Mode.PLAY) {
            Study study = desk.study();
            boolean playable = !legalMoves().isEmpty();
            Board board = playable ? study.board().at(study.position()) : study.board();
            challenge(Study.of(board), Challenge.free(board.rules().starts()));
        } else {
            arrange(next, pane);
        }
    }

    /** Insight needs the board for its map, and what-if, search and the rules need the editor. */
    public void show(Pane next) {
        // Partway along a line, the puzzle is the one design that does not rewind it.
        design = next == Pane.DESIGN && desk.study().at() > 0 ? Design.PUZZLE : design;
        turnTo(next);
    }

    public void show(Design next) {
        design = next;
        turnTo(Pane.DESIGN);
    }

    private void turnTo(Pane next) {
        if (next == Pane.DESIGN && design == Design.WHAT_IF) {
            editHand.choose(EditHand.Tool.BUILD);
        }
        arrange(next == Pane.INSIGHT ? Mode.ANALYSE : needsEditor(next) ? Mode.EDIT : mode, next);
    }

    private boolean needsEditor(Pane shown) {
        return shown == Pane.RULES || (shown == Pane.DESIGN && design != Design.PUZZLE);
    }

    private void arrange(Mode nextMode, Pane nextPane) {
        hand().drop();
        mode = nextMode;
        boolean clash = mode == Mode.EDIT ? nextPane == Pane.INSIGHT : needsEditor(nextPane);
        pane = clash ? Pane.MOVES : nextPane;
        if (pane != Pane.RULES) {
            editHand.paint(null);
        }
        desk.view(mode == Mode.EDIT ? desk.study().viewing(0) : desk.study());
    }

    /** Turns to another study, in the wanted mode if that suits it. */
    public void open(Study study, Mode wanted) {
        hand().drop();
        // Out of play first, so that the computer does not answer on the new board.
        mode = Mode.ANALYSE;
        desk.open(study);
        settleOn(wanted == Mode.PLAY ? Mode.ANALYSE : wanted);
    }

    /** Opens a board that the user brought or found, and saves it as their work. */
    public void adopt(Board board) {
        open(Study.of(board), Mode.EDIT);
        around.shelf().add(desk.study());
    }

    /** Starts a game against the computer, or goes on with one. */
    public void challenge(Study study, Challenge challenge) {
        open(study.viewing(study.moves().size()), Mode.ANALYSE);
        match.begin(challenge);
        if (study.board().finished()) {
            arrange(Mode.PLAY, pane);
        } else {
            around.hint().accept(Phrases.missing(study.board()));
        }
    }

    public void undo() {
        travel(desk::undo, match::takeBack);
    }

    public void redo() {
        travel(desk::redo, () -> {});
    }

    private void travel(Runnable inHistory, Runnable inPlay) {
        hand().drop();
        if (mode == Mode.PLAY) {
            inPlay.run();
        } else {
            inHistory.run();
            settleOn(mode);
        }
    }

    private void settleOn(Mode wanted) {
        Mode suited = desk.study().at() > 0 ? Mode.ANALYSE : wanted;
        arrange(desk.board().finished() ? suited : Mode.EDIT, pane);
    }

    public void choose(Method method) {
        analyst.choose(method);
        refresh();
    }

    public Game game() {
        Board board = desk.board();
        if (!board.rules().equals(compiled.rules()) || !board.arena().equals(compiled.arena())) {
            compiled = board;
            game = board.game();
        }
        return game;
    }

    /** The moves that the user may make now. */
    public List<Move> legalMoves() {
        boolean may = desk.board().finished() && (mode != Mode.PLAY || match.awaitsUser());
        return may && game().listable() ? game().moves(desk.study().position()) : List.of();
    }

    public void play(Move move) {
        if (mode == Mode.EDIT) {
            enter(Mode.ANALYSE);
        }
        hand().drop();
        desk.play(move);
    }

    /** Whether values are kept from the user. */
    public boolean hidesValues() {
        return mode == Mode.PLAY && !match.reviewing();
    }

    /** The line as far as the user may see it, or null. */
    public @Nullable Line line() {
        return hidesValues() ? null : analyst.line();
    }

    /** The worth of the position in view and of its moves, or null while that is unknown or hidden. */
    public @Nullable Appraisal appraisal() {
        Line line = line();
        return line == null ? null : line.appraisals().get(desk.study().at());
    }
}
