package cordon.format;

import cordon.game.Board;
import cordon.game.Side;
import cordon.game.Value;
import cordon.text.Message;
import cordon.token.TokenGame;
import cordon.token.TokenGame.Payoff;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input of a problem that is not a file of boards. Exactly one of the three forms is there.
 *
 * @param board of a cat and a mouse
 * @param codes of a file of graph6
 */
public record GraphInput(
        @Nullable TokenGame token, @Nullable Board board, List<String> codes, List<Message> notes) {

    /** Reads the input, or throws a {@link cordon.text.Refusal} with the line and the cause. */
    public static GraphInput read(Problem problem, String text) {
        Notes notes = new Notes();
        if (problem == Problem.COPS) {
            return new GraphInput(null, null, Graph6Reader.read(text, notes), notes.list());
        }
        if (problem == Problem.CAT_GRAPH || problem == Problem.CAT_GRID) {
            Board board =
                    problem == Problem.CAT_GRAPH ? CatGraphReader.read(text, notes) : CatGridReader.read(text, notes);
            return new GraphInput(null, board, List.of(), notes.list());
        }
        Payoff payoff = problem == Problem.TOTAL ? Payoff.TOTAL : Payoff.OUTCOME;
        return new GraphInput(TokenText.read(text, payoff, notes), null, List.of(), notes.list());
    }

    /** Reads whichever token game a text looks like, or else the one given. */
    public static GraphInput readToken(String text, Payoff otherwise) {
        Problem problem = Problem.token(text);
        return read(problem == null ? Problem.of(otherwise) : problem, text);
    }

    /** The judge's line for a cat and a mouse, in which the mouse is the runner. */
    public static String catAnswer(Problem problem, Value value) {
        boolean mouse = value.winner() == Side.RUNNER;
        if (problem == Problem.CAT_GRID) {
            return mouse + "\n";
        }
        return mouse ? "1\n" : value.decided() ? "2\n" : "0\n";
    }
}
