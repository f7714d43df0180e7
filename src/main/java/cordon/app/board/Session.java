package cordon.app.board;

import cordon.analysis.Appraisal;
import cordon.analysis.Line;
import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Move;
import cordon.game.Preset;
import cordon.game.Study;
import cordon.solve.Method;
import cordon.solve.Verifier;
import cordon.text.Message;
import cordon.work.Pool;
import cordon.work.TableKey;
import cordon.work.VerifyJob;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The Board tab as a whole: it joins the desk to the analyst, and knows which hand the user has on the board. */
public final class Session {
    /** What the user is doing with the board. */
    public enum Mode {
        EDIT,
        ANALYSE
    }

    private final Shelf shelf;
    private final Desk desk;
    private final Analyst analyst;
    private final EditHand editHand;
    private final MoveHand moveHand;
    private final Inquiry<List<Verifier.Fault>> verification;
    private Mode mode;
    private Board compiled;
    private Game game;

    /**
     * Starts on the newest saved board.
     *
     * @param changed hears of every change that does not come from a command
     * @param hint shows a passing remark
     */
    public Session(Pool pool, Shelf shelf, Supplier<Device> device, Runnable changed, Consumer<Message> hint) {
        List<Study> saved = shelf.newest(1);
        Study first = saved.isEmpty() ? Starters.of(Preset.PAWN) : saved.get(0);
        this.shelf = shelf;
        mode = first.moves().isEmpty() ? Mode.EDIT : Mode.ANALYSE;
        compiled = first.board();
        game = compiled.game();
        analyst = new Analyst(first, pool, device, changed);
        verification = new Inquiry<>(analyst, changed);
        desk = new Desk(first, shelf, this::refresh);
        editHand = new EditHand(desk);
        moveHand = new MoveHand(this, hint);
    }

    /** Brings the analysis up to date with the study. */
    public void refresh() {
        analyst.follow(desk.study());
        if (verification.question() instanceof VerifyJob job && !job.key().equals(analyst.solved())) {
            verification.put(null);
        }
    }

    public Desk desk() {
        return desk;
    }

    public Shelf shelf() {
        return shelf;
    }

    public Analyst analyst() {
        return analyst;
    }

    public EditHand editHand() {
        return editHand;
    }

    public Hand hand() {
        return mode == Mode.EDIT ? editHand : moveHand;
    }

    /** Whether a piece is being dragged to make a move. */
    public boolean holdingPiece() {
        return moveHand.holding();
    }

    public Mode mode() {
        return mode;
    }

    /** The editor works on the starting position, so it rewinds the line. */
    public void enter(Mode next) {
        hand().drop();
        mode = next;
        if (mode == Mode.EDIT) {
            desk.view(desk.study().viewing(0));
        }
    }

    /** Turns to another study, in the editor if that is wanted and suits it. */
    public void open(Study study, Mode wanted) {
        hand().drop();
        desk.open(study);
        mode = study.board().finished() ? wanted : Mode.EDIT;
        suitModeToStudy();
    }

    /** Opens a board that the user brought, and saves it as their work. */
    public void adopt(Board board) {
        open(Study.of(board), Mode.EDIT);
        shelf.add(desk.study());
    }

    public void undo() {
        hand().drop();
        desk.undo();
        suitModeToStudy();
    }

    public void redo() {
        hand().drop();
        desk.redo();
        suitModeToStudy();
    }

    private void suitModeToStudy() {
        if (desk.study().at() > 0) {
            mode = Mode.ANALYSE;
        }
    }

    public Game game() {
        Board board = desk.board();
        if (!board.arena().equals(compiled.arena()) || !board.rules().equals(compiled.rules())) {
            compiled = board;
            game = board.game();
        }
        return game;
    }

    public List<Move> legalMoves() {
        return desk.board().finished() ? game().moves(desk.study().position()) : List.of();
    }

    /** The worth of the position in view and of its moves, or null while that is not known. */
    public @Nullable Appraisal appraisal() {
        Line line = analyst.line();
        return line == null ? null : line.appraisals().get(desk.study().at());
    }

    public void play(Move move) {
        enter(Mode.ANALYSE);
        desk.play(move);
    }

    /** The moves played, and the best play after them as far as that is known. */
    public List<Move> lineMoves() {
        Line line = analyst.line();
        return line == null ? desk.study().moves() : line.moves();
    }

    /** Shows the position after so many plies of the line, or the nearest that there is. */
    public void goTo(int ply) {
        Study study = desk.study();
        List<Move> moves = lineMoves();
        int at = Math.max(0, Math.min(ply, moves.size()));
        enter(Mode.ANALYSE);
        desk.view(new Study(
                study.board(),
                List.copyOf(moves.subList(0, Math.max(at, study.moves().size()))),
                at));
    }

    /** Whether {@link #forward} has anywhere to go. */
    public boolean canGoForward() {
        Line line = analyst.line();
        return desk.study().at() < lineMoves().size() || (line != null && line.repeatsFrom() != Line.ENDS);
    }

    /** Steps along the line, and round again where it repeats. */
    public void forward() {
        Line line = analyst.line();
        int at = desk.study().at();
        boolean loops = line != null && at == line.moves().size() && line.repeatsFrom() != Line.ENDS;
        goTo((line != null && loops ? line.repeatsFrom() : at) + 1);
    }

    public void choose(Method method) {
        analyst.choose(method);
        refresh();
    }

    public Inquiry<List<Verifier.Fault>> verification() {
        return verification;
    }

    /** Starts checking the table, or stops a check that is under way. */
    public void toggleVerification() {
        TableKey key = analyst.solved();
        boolean start = !verification.pending();
        verification.put(null);
        if (start && key != null) {
            verification.put(new VerifyJob(key));
        }
    }
}
