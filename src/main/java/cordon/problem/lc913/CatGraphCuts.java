package cordon.problem.lc913;

import cordon.contest.shrink.Cuts;
import cordon.game.Board;
import cordon.game.Graph;
import java.util.List;

/** Drops a vertex, drops an edge, or merges the two ends of one. */
final class CatGraphCuts implements Cuts<Board> {
    @Override
    public long bulk(Board board) {
        return (long) board.arena().size() << 32 | CatGraphs.edges(board).size();
    }

    @Override
    public int count(Board board) {
        return board.arena().size() + 2 * CatGraphs.edges(board).size();
    }

    @Override
    public Board cut(Board board, int index) {
        int vertices = board.arena().size();
        List<Graph.Edge> edges = CatGraphs.edges(board);
        if (index < vertices) {
            return CatGraphs.board(vertices, edges, vertex -> vertex == index ? CatGraphs.GONE : vertex);
        }
        Graph.Edge edge = edges.remove((index - vertices) / 2);
        boolean merges = (index - vertices) % 2 == 0;
        return CatGraphs.board(vertices, edges, vertex -> merges && vertex == edge.to() ? edge.from() : vertex);
    }
}
