package cordon.format;

import cordon.format.graph.TokenReader;
import cordon.format.graph.code.CodedGraph;
import cordon.game.Board;
import cordon.game.Value;
import cordon.problem.Input;
import cordon.problem.Problems;
import cordon.problem.lc1728.CatAndMouseTwo;
import cordon.problem.lc913.CatAndMouse;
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
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public record GraphInput(
        @Nullable TokenGame token, @Nullable Board board, List<String> codes, List<Message> notes) {

    /** Reads the input, or throws a {@link cordon.text.Refusal} with the line and the cause. */
    public static GraphInput read(Problem problem, String text) {
        Input<?> input = Problems.named(problem.id()).read(text);
        Object first = input.cases().get(0);
        return new GraphInput(
                first instanceof TokenGame token ? token : null,
                first instanceof Board board ? board : null,
                first instanceof CodedGraph
                        ? input.cases().stream()
                                .map(graph -> ((CodedGraph) graph).code())
                                .toList()
                        : List.of(),
                input.notes());
    }

    /** Reads whichever token game a text looks like, or else the one given. */
    public static GraphInput readToken(String text, Payoff otherwise) {
        Payoff payoff = TokenReader.recognise(text);
        return read(Problem.of(payoff == null ? otherwise : payoff), text);
    }

    /** The judge's line for a cat and a mouse, in which the mouse is the runner. */
    public static String catAnswer(Problem problem, Value value) {
        return (problem == Problem.CAT_GRID ? CatAndMouseTwo.answer(value) : CatAndMouse.answer(value)) + "\n";
    }
}
