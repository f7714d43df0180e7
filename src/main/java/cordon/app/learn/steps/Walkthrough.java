package cordon.app.learn.steps;

import cordon.analysis.steps.Algorithm;
import cordon.analysis.steps.Recording;
import cordon.analysis.steps.Trace;
import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Value;
import cordon.solve.scalar.Positions;
import cordon.solve.scalar.Scores;
import cordon.text.Message;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A recorded solve of a board's game, with the positions behind its numbers. */
public final class Walkthrough {
    final Algorithm algorithm;
    final Trace trace;
    final Timeline timeline;

    /** What stands for a win with no plies left, in the scores that are shown. It is a round number well above any distance. */
    final int infinity;

    private final Recording recording;
    private final Game game;
    private final Positions positions;
    private final int[] list;
    private Board board;

    public Walkthrough(Algorithm algorithm, Board board, Recording recording) {
        this.algorithm = algorithm;
        this.board = board;
        this.recording = recording;
        trace = recording.trace();
        timeline = new Timeline(trace);
        game = board.game();
        positions = new Positions(game);
        list = positions.newList();
        int round = 100;
        for (int step = 0; algorithm == Algorithm.RELAX && step <= trace.last(); step++) {
            while (trace.action(step).decides() && round <= 2 * Scores.plies(trace.value(step))) {
                round *= 10;
            }
        }
        infinity = round;
    }

    /** Takes a board of the same game, whose pieces may stand elsewhere. */
    void choose(Board next) {
        board = next;
    }

    Board board() {
        return board;
    }

    /** The number of the position on the reader's board. */
    public int chosen() {
        return positions.number(board.start());
    }

    public Recording recording() {
        return recording;
    }

    public int last() {
        return trace.last();
    }

    /** What a position is truly worth. */
    public Value value(int position) {
        return Scores.value(recording.truth()[position], Positions.turn(position));
    }

    /** A drawn position in which play goes on, the reader's if that is one; null if the game has none. */
    public @Nullable Position drawnPosition() {
        for (int i = 0; i < positions.count(); i++) {
            int number = (chosen() + i) % positions.count();
            if (recording.truth()[number] == 0 && !isOver(number)) {
                return position(number);
            }
        }
        return null;
    }

    /** How many positions are drawn. */
    int draws() {
        int draws = 0;
        for (int score : recording.truth()) {
            draws += score == 0 ? 1 : 0;
        }
        return draws;
    }

    Position position(int number) {
        return positions.position(number);
    }

    Game game() {
        return game;
    }

    boolean isOver(int position) {
        return positions.successors(position, list) == 0;
    }

    int[] successors(int position) {
        return Arrays.copyOf(list, positions.successors(position, list));
    }

    int[] predecessors(int position) {
        return Arrays.copyOf(list, positions.predecessors(position, list));
    }

    /** The position that is being worked on at a step. Before and after the work, it is the reader's. */
    int focus(int step) {
        return switch (trace.action(step)) {
            case START, SEED, FINISH -> chosen();
            case WIN, COUNT, LOSS -> trace.position(timeline.taking(step));
            case END, REPEAT, RECALL, RECALL_WRONG ->
                trace.position(timeline.caller(step) == Timeline.NEVER ? step : timeline.caller(step));
            default -> trace.position(step);
        };
    }

    /** The successor that is best for a position by the scores after a step. */
    int bestSuccessor(int position, int step) {
        int[] successors = successors(position);
        int best = successors[0];
        for (int successor : successors) {
            best = Scores.ofMoveTo(timeline.score(successor, step)) > Scores.ofMoveTo(timeline.score(best, step))
                    ? successor
                    : best;
        }
        return best;
    }

    /** The player to move in a position. */
    Message mover(int position) {
        return board.preset().player(Positions.turn(position));
    }

    Message opponent(int position) {
        return board.preset().player(Positions.turn(position).other());
    }

    /** A score as the algorithm's lesson writes it. */
    Message figure(int score) {
        if (algorithm == Algorithm.RELAX) {
            return Message.of(
                    "phrase.verbatim", score == 0 ? "0" : (score > 0 ? "+" : "−") + (infinity - Scores.plies(score)));
        }
        if (algorithm == Algorithm.SEARCH || score == 0) {
            return Message.of(score == 0 ? "tile.draw" : score > 0 ? "tile.win" : "tile.loss");
        }
        return Message.of(score > 0 ? "tile.winIn" : "tile.lossIn", Scores.plies(score));
    }
}
