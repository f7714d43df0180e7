package cordon.web.learn.token;

import cordon.app.learn.token.Commentary;
import cordon.app.learn.token.EdgeGaps;
import cordon.app.learn.token.TokenSession;
import cordon.app.scene.Ink;
import cordon.token.Retrograde;
import cordon.token.TokenGame;
import cordon.web.paint.GraphPainter;
import cordon.web.paint.GraphPainter.Stroke;
import cordon.web.paint.Pen;
import java.util.ArrayList;
import java.util.List;

/** Draws a token game: best edges in each player's colour, and beside each vertex its value for either player. */
record TokenPainter(GraphPainter graph, TokenSession session) {
    private static final int LONGEST_FIGURE = 6;

    static String ink(int player) {
        return (player == 0 ? Ink.RUNNER : Ink.GUARDS).id();
    }

    private boolean stepping() {
        return session.mode() == TokenSession.Mode.STEPS;
    }

    /** Paints all of it, with a ring around some vertices. */
    void paint(List<Integer> ringed) {
        TokenGame game = session.game();
        Pen pen = graph.pen();
        double unit = graph.view().unit();
        for (int edge = 0; edge < game.edgeCount(); edge++) {
            edge(game, edge);
        }
        int latest = session.shown().latest();
        int marked = TokenGame.vertex(stepping() ? latest : session.line().position());
        for (int vertex = 0; vertex < game.vertices(); vertex++) {
            graph.vertex(vertex, "cell", vertex == marked ? "" : String.valueOf(vertex + 1));
            double x = graph.view().x(graph.plan().x(vertex));
            double y = graph.view().y(graph.plan().y(vertex));
            if (vertex == marked) {
                pen.circle(x, y, unit * 0.31).fill(stepping() ? ink(TokenGame.player(latest)) : "accent");
                pen.font(Math.max(9, unit * 0.26), true, "center");
                pen.text(String.valueOf(vertex + 1), x, y, unit * 0.6, "on-accent");
            }
            if (ringed.contains(vertex)) {
                pen.circle(x, y, unit * 0.47).stroke("focus", 3);
            }
            figures(game, vertex, x, y);
        }
    }

    /** Edges with the same ends are drawn as one, when the first of them comes up. */
    private void edge(TokenGame game, int edge) {
        int from = game.from(edge);
        int to = game.to(edge);
        boolean bent = false;
        boolean first = false;
        boolean second = false;
        List<String> weights = new ArrayList<>();
        for (int other = 0; other < game.edgeCount(); other++) {
            bent |= game.from(other) == to && game.to(other) == from;
            if (game.from(other) == from && game.to(other) == to) {
                if (other < edge) {
                    return;
                }
                first |= stands(other, 0);
                second |= stands(other, 1);
                weights.add(String.valueOf(game.weight(other)));
            }
        }
        String colour = first ? ink(0) : second ? ink(1) : "edge";
        String label = game.payoff() == TokenGame.Payoff.TOTAL ? String.join(", ", weights) : "";
        graph.edge(new Stroke(from, to, colour, first || second, colour, bent, first && second ? "" : label));
        if (first && second) {
            // Dashes of the second colour over the first show an edge that suits both.
            graph.pen().dash(graph.view().unit() / 7);
            graph.edge(new Stroke(from, to, ink(1), true, colour, bent, label));
            graph.pen().dash(0);
        }
    }

    /** Whether an edge stands out: as a best move where a move matters, or as the one that gave a value. */
    private boolean stands(int edge, int player) {
        Retrograde run = session.shown();
        TokenGame game = session.game();
        int position = TokenGame.position(game.from(edge), player);
        if (stepping() && !run.done()) {
            return run.via(position) == edge && run.settled(position);
        }
        boolean wantsEnd = (player == 0) == (game.payoff() == TokenGame.Payoff.TOTAL);
        return run.isBest(edge, player) && !(wantsEnd && run.value(position) == Retrograde.NONE);
    }

    /** A vertex's two values stand side by side, in the widest gap between its edges. */
    private void figures(TokenGame game, int vertex, double x, double y) {
        double unit = graph.view().unit();
        double size = Math.max(9, Math.min(14, unit * 0.24));
        double[] widths = new double[2];
        for (int player = 0; player < 2; player++) {
            String text = figure(TokenGame.position(vertex, player));
            widths[player] = text.isEmpty()
                    ? 0
                    : 2
                            + Math.max(
                                    size * 1.5,
                                    graph.pen().font(size, true, "center").measure(text) + size * 0.6);
        }
        double half = (widths[0] + widths[1]) / 2;
        double angle = EdgeGaps.clearest(game, graph.plan(), vertex);
        double left = x + Math.cos(angle) * (unit * 0.36 + half * 0.85) - half;
        double top = y + Math.sin(angle) * (unit * 0.36 + size * 0.6) - size * 0.72;
        for (int player = 0; player < 2; player++) {
            if (widths[player] > 0) {
                pill(TokenGame.position(vertex, player), left + player * widths[0] + 1, top, widths[player] - 2, size);
            }
        }
    }

    /** Whether a position waits on its counter. */
    private boolean counting(int position) {
        Retrograde run = session.shown();
        return stepping()
                && !run.done()
                && run.counter(position) > 0
                && !run.settled(position)
                && !run.queue().contains(position);
    }

    private String figure(int position) {
        return counting(position)
                ? "(" + session.shown().counter(position) + ")"
                : shortened(new Commentary(session.game()).figure(session.shown(), position));
    }

    private void pill(int position, double left, double top, double width, double size) {
        Pen pen = graph.pen();
        String ink = ink(TokenGame.player(position));
        boolean solid = !stepping() || session.shown().settled(position);
        pen.box(left, top, width, size * 1.45, size * 0.7).fill(solid ? ink : "panel");
        pen.stroke(counting(position) ? "line" : ink, 1.25);
        pen.font(size, true, "center")
                .text(figure(position), left + width / 2, top + size * 0.77, width, solid ? "on-ink" : ink);
    }

    /** A long number as in 1.2e10. The panel has it in full. */
    private static String shortened(String figure) {
        int sign = figure.startsWith("≤") || figure.startsWith("≥") ? 1 : 0;
        int digits = figure.length() - sign;
        return digits <= LONGEST_FIGURE
                ? figure
                : figure.substring(0, sign + 1) + "." + figure.charAt(sign + 1) + "e" + (digits - 1);
    }
}
