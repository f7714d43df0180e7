package cordon.app.board;

import cordon.analysis.Appraisal;
import cordon.analysis.Line;
import cordon.analysis.Slip;
import cordon.game.Board;
import cordon.game.Challenge;
import cordon.game.Move;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Study;
import cordon.game.Value;
import cordon.work.OpponentJob;
import cordon.work.TableKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game against the computer, or a puzzle. Its moves are the study's; all else is worked out from them. */
public final class Match {
    /** Holding a draw for this many plies solves a puzzle, even if no position has repeated. */
    public static final int PLIES_TO_HOLD = 30;

    private static final int THINKING_MILLIS = 380;
    private static final int REPETITIONS_TO_DRAW = 3;

    /** Where the game stands. */
    public enum State {
        WAITING,
        YOUR_MOVE,
        THEIR_MOVE,
        WON,
        LOST,
        UNDECIDED,
        SOLVED,
        FAILED,
        /** The puzzle asks for more than its position allows. */
        IMPOSSIBLE
    }

    private final Session session;
    private final Surroundings around;
    private final Inquiry<Move> reply;
    private Challenge challenge = Challenge.free(Side.GUARDS);
    private @Nullable Board board;
    private boolean reviewing;
    private @Nullable Study hinted;
    private @Nullable Study answered;

    Match(Session session, Surroundings around, Runnable replied) {
        this.session = session;
        this.around = around;
        reply = new Inquiry<>(session.analyst(), replied);
    }

    /** The start of the last puzzle, if that was set on this board. */
    @Nullable
    Study puzzleOn(Board other) {
        return challenge.goal() != null && other.equals(board) ? Study.of(other) : null;
    }

    void begin(Challenge next) {
        challenge = next;
        board = session.desk().board();
        reviewing = false;
        hinted = null;
    }

    void refresh(boolean inView) {
        Study study = session.desk().study();
        TableKey key = session.analyst().solved();
        boolean due = inView && key != null && !reviewing && state() == State.THEIR_MOVE;
        reply.put(key != null && due ? new OpponentJob(key, study.position(), challenge.goal() != null) : null);
        if (reply.answer() != null && !study.equals(answered)) {
            answered = study;
            around.timer().after(THINKING_MILLIS, () -> {
                Move move = reply.answer();
                if (study.equals(answered)) {
                    answered = null;
                    if (move != null) {
                        session.desk().play(move);
                    }
                }
            });
        }
    }

    public Challenge challenge() {
        return challenge;
    }

    public State state() {
        Line line = session.analyst().line();
        if (line == null) {
            return State.WAITING;
        }
        Study study = session.desk().study();
        int plies = study.moves().size();
        Appraisal now = line.appraisals().get(plies);
        Value goal = challenge.goal();
        boolean over = now.options().isEmpty();
        if (goal != null) {
            Value prospect = now.value().decided()
                    ? new Value(now.value().winner(), now.value().plies() + plies)
                    : now.value();
            if (prospect.meritFor(challenge.side()) < goal.meritFor(challenge.side())) {
                return plies == 0 ? State.IMPOSSIBLE : State.FAILED;
            }
            if (over || (!goal.decided() && (plies >= PLIES_TO_HOLD || occurrences(study) > 1))) {
                return State.SOLVED;
            }
        } else if (over && now.value().decided()) {
            return now.value().winner() == challenge.side() ? State.WON : State.LOST;
        } else if (over || (!now.value().decided() && occurrences(study) >= REPETITIONS_TO_DRAW)) {
            return State.UNDECIDED;
        }
        return yoursAfter(plies) ? State.YOUR_MOVE : State.THEIR_MOVE;
    }

    public boolean over() {
        State state = state();
        return state != State.WAITING && state != State.YOUR_MOVE && state != State.THEIR_MOVE;
    }

    /** Whether the user may move now. */
    public boolean awaitsUser() {
        return !reviewing && state() == State.YOUR_MOVE;
    }

    private boolean yoursAfter(int plies) {
        return (plies % 2 == 0) == (session.desk().board().rules().starts() == challenge.side());
    }

    /** How often the last position has stood on the board. */
    private static int occurrences(Study study) {
        Position last = study.viewing(study.moves().size()).position();
        Position position = study.board().start();
        int count = 1;
        for (Move move : study.moves()) {
            count += position.equals(last) ? 1 : 0;
            position = position.after(move);
        }
        return count;
    }

    public void askHint() {
        hinted = session.desk().study();
    }

    /** The best move, if the user has asked for it in this position. */
    public @Nullable Move hint() {
        Line line = session.analyst().line();
        Study study = session.desk().study();
        return line != null && awaitsUser() && study.equals(hinted)
                ? line.appraisals().get(study.at()).options().get(0).move()
                : null;
    }

    public boolean canTakeBack() {
        return lastOwnPly() >= 0;
    }

    /** Goes back to before the user's last move. */
    public void takeBack() {
        if (canTakeBack()) {
            keep(lastOwnPly());
        }
    }

    public void restart() {
        keep(0);
    }

    private int lastOwnPly() {
        int ply = session.desk().study().moves().size() - 1;
        return yoursAfter(Math.max(0, ply)) ? ply : ply - 1;
    }

    private void keep(int plies) {
        Study study = session.desk().study();
        begin(challenge);
        session.hand().drop();
        session.desk().view(new Study(study.board(), List.copyOf(study.moves().subList(0, plies)), plies));
    }

    public boolean reviewing() {
        return reviewing;
    }

    /** Stops play and shows the values, at the slip that mattered most. */
    public void review() {
        session.hand().drop();
        reviewing = true;
        Study study = session.desk().study();
        int at = study.at();
        List<Slip> slips = slips();
        for (int i = slips.size() - 1; i >= 0; i--) {
            at = slips.get(i).threwAwayResult() || at == study.at()
                    ? slips.get(i).ply()
                    : at;
        }
        session.desk().view(study.viewing(at));
    }

    /** The user's moves that were worse than the best. */
    public List<Slip> slips() {
        Line line = session.analyst().line();
        Study study = session.desk().study();
        return line == null
                ? List.of()
                : Slip.in(line, study.moves().size(), study.board().rules().starts(), challenge.side());
    }
}
