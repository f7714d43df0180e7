package cordon.problem.cops;

import cordon.analysis.CopNumber;
import cordon.format.Graph6;
import cordon.format.graph.Graph6Reader;
import cordon.format.scan.Notes;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.game.Rules;
import cordon.problem.Captions;
import cordon.problem.CaseSolver;
import cordon.problem.Fit;
import cordon.problem.Input;
import cordon.problem.Preview;
import cordon.problem.Problem;
import cordon.problem.Tally;
import cordon.solve.Solver;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cop number and capture time of each graph in a file. A case is a graph6 code. */
public final class CopsAndRobber implements Problem<String> {
    public static final CopsAndRobber PROBLEM = new CopsAndRobber();

    private static final Captions CAPTIONS = new Captions(
            "contest.graphs",
            "contest.case.graph",
            "format.inGraph",
            "contest.head.answered",
            "contest.detail.cops",
            "contest.filter.wrongInOrder");

    private CopsAndRobber() {}

    @Override
    public String id() {
        return "cops";
    }

    @Override
    public Fit fit(String head) {
        if (Graph6Reader.recognises(head)) {
            return Fit.CERTAIN;
        }
        return head.indexOf('?') > 0 || head.indexOf('@') > 0 ? Fit.FAINT : Fit.NONE;
    }

    @Override
    public Input<String> read(String text) {
        Notes notes = new Notes();
        return new Input<>(Graph6Reader.read(text, notes), notes.list());
    }

    @Override
    public String write(List<String> codes) {
        return String.join("\n", codes) + "\n";
    }

    @Override
    public String writeCase(String code) {
        return code;
    }

    /** A file may hold a million graphs, so each is spared a second trip through the reader. */
    @Override
    public String readCase(String written) {
        return written;
    }

    @Override
    public CaseSolver<String> solver(Solver unused) {
        return new CopSolver();
    }

    /** The graph with as many cops as it needs on its first vertex, and the robber on its last. */
    @Override
    public Preview preview(String code, @Nullable String answer) {
        Graph graph = Graph.of(Graph6.neighbours(code), 0);
        int cops = answer == null ? 1 : Math.min(CopNumber.MOST_COPS, CopSolver.cops(answer));
        int robber = graph.size() > 1 ? graph.size() - 1 : Board.ABSENT;
        Rules rules = Preset.COPS.rules().withGuardCount(cops);
        return new Preview.OnBoard(
                new Board(Preset.COPS, rules, graph, robber, Collections.nCopies(cops, 0)), false, null);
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
