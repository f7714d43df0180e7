package cordon.app.learn.token;

import cordon.game.Plan;
import cordon.token.TokenGame;

/** Finds room beside a vertex that its edges and their arrowheads leave free. */
public final class EdgeGaps {
    private static final int DIRECTIONS = 16;

    /** A direction this far from every edge, in radians, is as good as any. */
    private static final double ROOMY = 1.3;

    /** Where a loop is drawn. */
    private static final double LOOP = -Math.PI / 4;

    private EdgeGaps() {}

    /** The direction that is furthest from the vertex's edges, as an angle clockwise from the right. Below it is preferred. */
    public static double clearest(TokenGame game, Plan plan, int vertex) {
        double best = 0;
        double widest = -1;
        for (int i = 0; i < DIRECTIONS; i++) {
            int turns = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
            double angle = Math.PI / 2 + 2 * Math.PI * turns / DIRECTIONS;
            double room = room(game, plan, vertex, angle);
            if (room > widest) {
                widest = room;
                best = angle;
            }
        }
        return best;
    }

    private static double room(TokenGame game, Plan plan, int vertex, double angle) {
        double room = ROOMY;
        for (int edge = 0; edge < game.edgeCount(); edge++) {
            if (game.from(edge) == vertex || game.to(edge) == vertex) {
                int other = game.from(edge) + game.to(edge) - vertex;
                double along = other == vertex
                        ? LOOP
                        : Math.atan2(plan.y(other) - plan.y(vertex), plan.x(other) - plan.x(vertex));
                double apart = Math.acos(Math.cos(angle - along));
                // An edge that leaves has no arrowhead here, so it matters less.
                room = Math.min(room, game.to(edge) == vertex ? apart : 1.4 * apart);
            }
        }
        return room;
    }
}
