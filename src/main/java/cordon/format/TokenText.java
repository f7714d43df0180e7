package cordon.format;

import cordon.token.Outcomes;
import cordon.token.Retrograde;
import cordon.token.TokenGame;
import cordon.token.TokenGame.Payoff;

/** Writes the judges' input and output for the token games. */
public final class TokenText {
    private TokenText() {}

    public static String write(TokenGame game) {
        boolean weighted = game.payoff() == Payoff.TOTAL;
        StringBuilder text = new StringBuilder(game.vertices() + " " + game.edgeCount());
        text.append(weighted ? " " + (game.start() + 1) : "").append('\n');
        for (int edge = 0; edge < game.edgeCount(); edge++) {
            text.append(game.from(edge) + 1).append(' ').append(game.to(edge) + 1);
            text.append(weighted ? " " + game.weight(edge) : "").append('\n');
        }
        return text.toString();
    }

    /** Solves a game, and gives the judge's lines. */
    public static String answer(TokenGame game) {
        Retrograde solved = Retrograde.solve(game);
        if (game.payoff() == Payoff.TOTAL) {
            long total = solved.value(TokenGame.position(game.start(), 0));
            return total == Retrograde.NONE ? "INFINITY\n" : total + "\n";
        }
        StringBuilder lines = new StringBuilder();
        for (int player = 0; player < 2; player++) {
            for (int vertex = 0; vertex < game.vertices(); vertex++) {
                lines.append(Outcomes.letter(solved.value(TokenGame.position(vertex, player))));
            }
            lines.append('\n');
        }
        return lines.toString();
    }
}
