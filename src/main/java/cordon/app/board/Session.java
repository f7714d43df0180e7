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
    private Focus focus;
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
        focus = new Focus(first.moves().isEmpty() ? Mode.EDIT : Mode.ANALYSE, Pane.MOVES, Design.WHAT_IF);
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
        match.refresh(mode() == Mode.PLAY);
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
        return mode() == Mode.EDIT ? editHand : moveHand;
    }

    public Mode mode() {
        return focus.mode();
    }

    public boolean shows(Pane wanted) {
        return focus.shows(wanted);
    }

    public boolean shows(Design wanted) {
        return focus.shows(wanted);
    }

    public Pane pane() {
        return focus.pane();
    }

    public Design design() {
        return focus.design();
    }

    /**
     * The editor works on the starting position, so it rewinds the line. Play starts from the position in view, or
     * takes up the puzzle that was left.
     */
    public void enter(Mode next) {
        Study puzzle = match.puzzleOn(desk.board());
        if (next == Mode.PLAY && mode() != Mode.PLAY && puzzle != null) {
            challenge(puzzle, match.challenge());
        } else if (next == Mode.PLAY && mode() != Mode.PLAY) {
            Study study = desk.study();
            boolean playable = !legalMoves().isEmpty();
            Board board = playable ? study.board().at(study.position()) : study.board();
            challenge(Study.of(board), Challenge.free(board.rules().starts()));
        } else {
            arrange(focus.in(next));
        }
    }

    public void show(Pane next) {
        // Partway along a line, the puzzle is the one design that does not rewind it.
        turnTo(focus.on(next, next == Pane.DESIGN && desk.study().at() > 0 ? Design.PUZZLE : design()));
    }

    public void show(Design next) {
        turnTo(focus.on(Pane.DESIGN, next));
    }

    private void turnTo(Focus next) {
        if (next.shows(Design.WHAT_IF)) {
            editHand.choose(EditHand.Tool.BUILD);
        }
        arrange(next);
    }

    private void arrange(Focus next) {
        hand().drop();
        focus = next;
        if (pane() != Pane.RULES) {
            editHand.paint(null);
        }
        desk.view(mode() == Mode.EDIT ? desk.study().viewing(0) : desk.study());
    }

    /** Turns to another study, in the wanted mode if that suits it. */
    public void open(Study study, Mode wanted) {
        hand().drop();
        // Out of play first, so that the computer does not answer on the new board.
        focus = new Focus(Mode.ANALYSE, pane(), design());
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
            arrange(focus.in(Mode.PLAY));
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
        if (mode() == Mode.PLAY) {
            inPlay.run();
        } else {
            inHistory.run();
            settleOn(mode());
        }
    }

    private void settleOn(Mode wanted) {
        Mode suited = desk.study().at() > 0 ? Mode.ANALYSE : wanted;
        arrange(focus.in(desk.board().finished() ? suited : Mode.EDIT));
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
        boolean may = desk.board().finished() && (mode() != Mode.PLAY || match.awaitsUser());
        return may && game().listable() ? game().moves(desk.study().position()) : List.of();
    }

    public void play(Move move) {
        if (mode() == Mode.EDIT) {
            enter(Mode.ANALYSE);
        }
        hand().drop();
        desk.play(move);
    }

    /** Whether values are kept from the user. */
    public boolean hidesValues() {
        return mode() == Mode.PLAY && !match.reviewing();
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
