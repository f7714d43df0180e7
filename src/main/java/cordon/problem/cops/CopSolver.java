package cordon.problem.cops;

import cordon.analysis.CopNumber;
import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphCode;
import cordon.game.Graph;
import cordon.problem.CaseSolver;
import cordon.solve.Progress;
import cordon.solve.limit.Memory;

/** Answers graphs with {@code k t}, the cop number and the capture time, or {@code >5} where five cops are too few. */
final class CopSolver implements CaseSolver<CodedGraph> {
    private final CopNumber finder = new CopNumber(Memory.LIMIT);

    /** By the count of vertices, or 0 until it has been asked for. Working it out takes longer than a small graph does. */
    private final long[] bytes = new long[Graph.MOST_VERTICES + 1];

    /** The cop number in an answer, or one more than the most if those are too few. */
    static int cops(String answer) {
        return answer.charAt(0) == '>' ? CopNumber.MOST_COPS + 1 : answer.charAt(0) - '0';
    }

    @Override
    public long bytes(CodedGraph graph) {
        int vertices = GraphCode.vertices(graph.code());
        if (bytes[vertices] == 0) {
            bytes[vertices] = finder.bytes(vertices);
        }
        return bytes[vertices];
    }

    @Override
    public String answer(CodedGraph graph, Progress progress) {
        CopNumber.Capture capture = finder.of(GraphCode.targets(graph.code()), progress);
        return capture == null ? ">" + CopNumber.MOST_COPS : capture.cops() + " " + capture.rounds();
    }
}
