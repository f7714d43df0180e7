package cordon.app.learn.token;

import cordon.token.Retrograde;
import cordon.token.TokenGame;
import java.util.ArrayList;
import java.util.List;

/** One play of a token game from its start: the edges taken so far. */
public final class TokenPlay {
    private final TokenGame game;
    private final Retrograde solved;
    private final int opener;
    private final List<Integer> edges;

    TokenPlay(TokenGame game, Retrograde solved, int opener, List<Integer> edges) {
        this.game = game;
        this.solved = solved;
        this.opener = opener;
        this.edges = edges;
    }

    public int plies() {
        return edges.size();
    }

    public int player() {
        return (opener + plies()) % 2;
    }

    /** Where the token is after so many plies. */
    public int vertex(int ply) {
        return ply == 0 ? game.start() : game.to(edges.get(ply - 1));
    }

    public int position() {
        return TokenGame.position(vertex(plies()), player());
    }

    /** The weight of the edges taken. */
    public long total() {
        long total = 0;
        for (int edge : edges) {
            total += game.weight(edge);
        }
        return total;
    }

    /** The edges that leave the token's vertex, the best ones first. */
    public List<Integer> moves() {
        List<Integer> moves = new ArrayList<>();
        for (int edge = 0, best = 0; edge < game.edgeCount(); edge++) {
            if (game.from(edge) == vertex(plies())) {
                moves.add(solved.isBest(edge, player()) ? best++ : moves.size(), edge);
            }
        }
        return moves;
    }
}
