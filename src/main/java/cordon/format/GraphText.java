package cordon.format;

import cordon.format.graph.GraphFile;
import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphCode;
import cordon.format.graph.rows.Shape;
import cordon.format.scan.Notes;
import cordon.problem.BoardProblem;
import cordon.problem.Problems;
import cordon.problem.lc1728.CatAndMouseTwo;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.List;

/**
 * One graph as text, with its vertices numbered.
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public final class GraphText {

    /**
     * A graph as it was read.
     *
     * @param adjacency each vertex's targets, counted from 0, without repeats or loops
     * @param firstNumber what the text calls the first vertex, 0 or 1
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Result(int[][] adjacency, int firstNumber, List<Message> notes) {}

    private GraphText() {}

    /** Whether a text is meant as a graph, even one with mistakes, and not as a board in any of its forms. */
    public static boolean recognises(String text) {
        cordon.problem.Problem<?> problem = Problems.recognise(text, Problems.ALL);
        return !(problem instanceof BoardProblem) && !problem.equals(CatAndMouseTwo.PROBLEM);
    }

    /** Reads the graph, or throws a {@link Refusal} with the line and the cause. */
    public static Result read(String text) {
        Notes notes = new Notes();
        List<CodedGraph> graphs = GraphFile.read(text, null, notes);
        if (notes.list().contains(Message.of("format.note.gaps"))) {
            notes = new Notes();
            graphs = GraphFile.read(text, Shape.NUMBERED, notes);
        }
        if (graphs.size() > 1) {
            notes.add("format.note.firstGraph", graphs.size());
        }
        CodedGraph first = graphs.get(0);
        return new Result(GraphCode.targets(first.code()), first.names().isEmpty() ? 0 : 1, notes.list());
    }
}
