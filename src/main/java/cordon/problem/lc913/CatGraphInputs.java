package cordon.problem.lc913;

import cordon.contest.Referee;
import cordon.contest.suite.Inputs;
import cordon.contest.suite.Recipe;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Graphs that the Cat and Mouse judge could give. Most random games are over at once, so edges are tuned for a long one. */
final class CatGraphInputs implements Inputs<Board> {
    private static final int JUDGE_VERTICES = 50;

    /** The longest games that a long search has found: 42 plies on 11 vertices, and 240 on 30. Programs often stop at 2n. */
    private static final List<String> LONGEST = List.of("""
    [[3],[4,5,8],[6,7,9,10],[0,4,7,8,9],[1,3,8],[1,6,7,10],[2,5,8,9,10],[2,3,5],[1,3,4,6,10],[2,3,6],[2,5,6,8]]""", """
    [[16],[15,24,27],[4,13,28],[8,9],[2,13],[11,21],[14,15],[11,12,21,26],[3,19,23],[3,10,18,19],[9,14],[5,7,28],
    [7,28],[2,4,28],[6,10,18],[1,6,18,22],[0,20],[21,26,29],[9,14,15],[8,9],[16,25],[5,7,17],[15,24],[8,29],
    [1,22,27],[20],[7,17],[1,24],[2,11,12,13],[17,23]]""");

    /** Every vertex has an edge, and the cat has one that does not lead to the hole, so both sides can always move. */
    @Override
    public boolean legal(Board board, Referee referee) {
        Cells joined = Cells.NONE;
        boolean catMoves = false;
        for (Graph.Edge edge : CatGraphs.edges(board)) {
            joined = joined.with(edge.from(), true).with(edge.to(), true);
            catMoves |= (edge.from() == 2 || edge.to() == 2) && !edge.joins(0, 2);
        }
        return catMoves && joined.count() == board.arena().size() && joined.count() <= JUDGE_VERTICES;
    }

    @Override
    public List<Board> draw(Random random, double scale, Referee referee) {
        int vertices = Inputs.size(4, JUDGE_VERTICES, scale);
        Board board =
                graph(random, vertices, random.nextInt(random.nextInt(4) == 0 ? 4 * vertices : vertices), referee);
        return lengthened(board, random.nextInt(3) * 30, random, referee);
    }

    @Override
    public Board vary(Board board, Random random) {
        int vertices = board.arena().size();
        List<Graph.Edge> edges = CatGraphs.edges(board);
        int change = random.nextInt(4);
        if (change < 2) {
            edges.remove(random.nextInt(edges.size()));
        }
        int a = random.nextInt(vertices);
        int b = random.nextInt(vertices);
        if (change == 1 || change == 2) {
            edges.add(CatGraphs.edge(a, b));
        }
        Board varied = CatGraphs.board(
                vertices, edges, vertex -> change < 3 ? vertex : vertex == a ? b : vertex == b ? a : vertex);
        return varied.arena().size() == vertices ? varied : board;
    }

    @Override
    public List<Recipe<Board>> recipes(Referee referee) {
        List<Recipe<Board>> recipes = rising(16, referee);
        recipes.add(0, new Recipe<>("three-vertices", random -> List.of(graph(random, 3, 0, referee))));
        for (int vertices : new int[] {8, 10, 12, 16, 20, 30}) {
            recipes.add(new Recipe<>(
                    "long-game-" + vertices,
                    random -> lengthened(graph(random, vertices, vertices, referee), 3000, random, referee)));
        }
        for (String graph : LONGEST) {
            recipes.add(new Recipe<>(
                    "longest", random -> CatAndMouse.PROBLEM.read(graph).cases()));
        }
        recipes.add(new Recipe<>(
                "dense", random -> lengthened(graph(random, JUDGE_VERTICES, 900, referee), 10, random, referee)));
        return recipes;
    }

    /** An edge from each vertex, and so many more away from the hole. */
    private Board graph(Random random, int vertices, int more, Referee referee) {
        Board board;
        do {
            List<Graph.Edge> edges = new ArrayList<>();
            for (int i = 0; i < vertices + more; i++) {
                edges.add(CatGraphs.edge(
                        i < vertices ? i : 1 + random.nextInt(vertices - 1), 1 + random.nextInt(vertices - 1)));
            }
            board = CatGraphs.board(vertices, edges, vertex -> vertex);
        } while (board.arena().size() < vertices || !legal(board, referee));
        return board;
    }

    private List<Board> lengthened(Board board, int steps, Random random, Referee referee) {
        return List.of(climb(board, steps, each -> referee.verdict(each).plies(), random, referee));
    }
}
