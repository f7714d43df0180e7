package cordon.problem;

import cordon.format.graph.code.CodedGraph;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.game.Rules;
import cordon.game.Zone;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.List;

/** Puts a game on a graph that was pasted in the editor. */
public final class GraphPaste {
    /** More could be neither drawn nor kept in a link. */
    private static final int MOST_EDGES = 50_000;

    private static final int HOLE = 0;
    private static final int MOUSE = 1;
    private static final int CAT = 2;

    private GraphPaste() {}

    /** The game in view on the first graph, with no pieces unless the game says where they start. */
    public static Pasted over(Board current, Input<CodedGraph> input) {
        Graph graph = input.cases().get(0).graph();
        if (graph.edges().size() > MOST_EDGES) {
            throw new Refusal(Message.of("text.tooManyEdges", graph.edges().size(), MOST_EDGES));
        }
        Rules rules = Pasted.keptRules(current);
        Board board = current.preset().equals(Preset.CAT) && rules.guardCount() == 1 && graph.size() > CAT
                ? catAndMouse(graph).withRules(rules)
                : new Board(current.preset(), rules, graph, Board.ABSENT, List.of());
        Pasted pasted = new Pasted(board, input.notes()).over(current);
        return input.cases().size() > 1
                ? pasted.noting(
                        Message.of("format.note.firstGraph", input.cases().size()))
                : pasted;
    }

    /** Cat and Mouse, with the hole, the mouse and the cat on the first three vertices. */
    public static Board catAndMouse(Graph graph) {
        Arena arena = graph.with(Zone.RUNNER_GOAL, Cells.of(HOLE)).with(Zone.GUARDS_FORBIDDEN, Cells.of(HOLE));
        return Board.of(Preset.CAT, arena, MOUSE, List.of(CAT));
    }
}
