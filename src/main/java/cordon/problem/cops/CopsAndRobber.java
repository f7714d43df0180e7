package cordon.problem.cops;

import cordon.analysis.CopNumber;
import cordon.format.graph.GraphFile;
import cordon.format.graph.JsonLists;
import cordon.format.graph.code.CodedGraph;
import cordon.format.graph.code.GraphCode;
import cordon.format.graph.rows.Shape;
import cordon.format.scan.Scans;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.game.Rules;
import cordon.problem.Captions;
import cordon.problem.CaseSolver;
import cordon.problem.Fit;
import cordon.problem.GraphPaste;
import cordon.problem.Input;
import cordon.problem.Pasted;
import cordon.problem.Preview;
import cordon.problem.Problem;
import cordon.problem.Tally;
import cordon.solve.Solver;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cop number and capture time of each graph in a file.
 *
 * @param shape how to read bare rows; null for the first shape that fits
 */
public record CopsAndRobber(@Nullable Shape shape) implements Problem<CodedGraph> {
    public static final CopsAndRobber PROBLEM = new CopsAndRobber(null);

    private static final String ID = "cops";
    private static final Captions CAPTIONS = new Captions(
            "contest.graphs",
            "contest.case.graph",
            "format.inGraph",
            "contest.head.answered",
            "contest.detail.cops",
            "contest.filter.wrongInOrder");

    /** Notes that show that a text, though it reads as a graph, is an odd way to write one. */
    private static final List<String> DOUBTS = List.of("format.note.loop", "format.note.gaps", "format.note.bothWays");

    @Override
    public String id() {
        return shape == null ? ID : ID + ":" + shape.id();
    }

    @Override
    public Message title() {
        return Message.of("contest.format." + ID);
    }

    @Override
    public Message reading() {
        return shape == null ? Message.of("format.shape.any") : shape.title();
    }

    @Override
    public Fit fit(String head) {
        if (GraphFile.isMarked(head)) {
            return Fit.CERTAIN;
        }
        try {
            return isUsual(head) ? Fit.READS : Fit.SHAPE;
        } catch (Refusal refusal) {
            return refusal.line() == 0 ? Fit.NONE : Fit.FAINT;
        }
    }

    private boolean isUsual(String head) {
        Input<CodedGraph> input = read(head);
        for (Message note : input.notes()) {
            if (DOUBTS.contains(note.key())) {
                return false;
            }
        }
        return !JsonLists.resembles(head)
                || !GraphCode.hasOneWayArc(input.cases().get(0).code());
    }

    @Override
    public Input<CodedGraph> read(String text) {
        return Input.of(notes -> GraphFile.read(text, shape, notes));
    }

    @Override
    public @Nullable Problem<CodedGraph> variant(String name) {
        for (Shape each : Shape.values()) {
            if (each.id().equals(name)) {
                return new CopsAndRobber(each);
            }
        }
        return null;
    }

    @Override
    public List<Problem<CodedGraph>> otherReadings(String text) {
        List<Problem<CodedGraph>> others = new ArrayList<>();
        List<List<CodedGraph>> seen = new ArrayList<>();
        Scans.accepts(() -> seen.add(read(text).cases()));
        for (Shape each : GraphFile.isMarked(text) ? new Shape[0] : Shape.values()) {
            CopsAndRobber other = new CopsAndRobber(each);
            Scans.accepts(() -> {
                Input<CodedGraph> input = other.read(text);
                if (input.notes().contains(each.note()) && !seen.contains(input.cases())) {
                    seen.add(input.cases());
                    others.add(other);
                }
            });
        }
        return others;
    }

    @Override
    public Pasted paste(String text, Board current) {
        return GraphPaste.over(current, read(text));
    }

    @Override
    public String write(List<CodedGraph> graphs) {
        StringBuilder text = new StringBuilder();
        for (CodedGraph graph : graphs) {
            text.append(graph.code()).append('\n');
        }
        return text.toString();
    }

    @Override
    public String writeCase(CodedGraph graph) {
        return graph.pack();
    }

    /** A file may hold a million graphs, so each is spared a second trip through the reader. */
    @Override
    public CodedGraph readCase(String written) {
        return CodedGraph.unpack(written);
    }

    @Override
    public CaseSolver<CodedGraph> solver(Solver unused) {
        return new CopSolver();
    }

    /** The graph with as many cops as it needs on its first vertex, and the robber on its last. */
    @Override
    public Preview preview(CodedGraph coded, @Nullable String answer) {
        Graph graph = coded.graph();
        int cops = answer == null ? 1 : Math.max(1, Math.min(CopNumber.MOST_COPS, CopSolver.cops(answer)));
        int robber = graph.size() > 1 ? graph.size() - 1 : Board.ABSENT;
        Rules rules = Preset.COPS.rules().withGuardCount(cops);
        return new Preview.OnBoard(
                new Board(Preset.COPS, rules, graph, robber, Collections.nCopies(graph.size() == 0 ? 0 : cops, 0)),
                false,
                null);
    }

    @Override
    public Tally tally() {
        return new CopTally();
    }

    @Override
    public Captions captions() {
        return CAPTIONS;
    }
}
