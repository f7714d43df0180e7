package cordon.token;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.token.TokenGame.Payoff;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RetrogradeTest {
    private static final long ENDLESS = Long.MAX_VALUE;

    private static TokenGame random(Payoff payoff, Random random) {
        int vertices = 1 + random.nextInt(7);
        int[] edges = new int[3 * random.nextInt(2 * vertices + 1)];
        int heaviest = random.nextBoolean() ? 3 : TokenGame.MAX_WEIGHT;
        Arrays.setAll(edges, i -> random.nextInt(i % 3 == 2 ? heaviest : vertices));
        return new TokenGame(payoff, vertices, edges, 0);
    }

    private static IntStream moves(TokenGame game, int position) {
        return IntStream.range(0, game.edgeCount()).filter(edge -> game.from(edge) == position / 2);
    }

    /** Plain minimax, in which a game that outlasts every position twice over counts as endless. */
    private static long[] naive(TokenGame game) {
        long[] values = new long[2 * game.vertices()];
        Arrays.fill(values, ENDLESS);
        for (int depth = 0; depth <= 2 * values.length; depth++) {
            long[] next = values.clone();
            values = IntStream.range(0, next.length)
                    .mapToLong(position -> choose(game, position, next))
                    .toArray();
        }
        return values;
    }

    /** An outcome is 1 for the first player's win and 0 for the second's, so the first player likes it high. */
    private static long choose(TokenGame game, int position, long[] next) {
        int player = position % 2;
        boolean total = game.payoff() == Payoff.TOTAL;
        var reached = moves(game, position).mapToLong(edge -> {
            long value = next[game.after(edge, player)];
            return value == ENDLESS || !total ? value : value + game.weight(edge);
        });
        return (total == (player == 0) ? reached.min() : reached.max()).orElse(total ? 0 : player);
    }

    private static long found(TokenGame game, Retrograde solved, int position) {
        long value = solved.value(position);
        if (value == Retrograde.NONE) {
            return ENDLESS;
        }
        return game.payoff() == Payoff.TOTAL ? value : (value == Outcomes.WIN) == (position % 2 == 0) ? 1 : 0;
    }

    @Test
    void valuesAreThoseOfPlainMinimax() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            TokenGame game = random(Payoff.values()[round % 2], random);
            Retrograde solved = Retrograde.solve(game);
            long[] naive = naive(game);
            for (int position = 0; position < naive.length; position++) {
                assertEquals(naive[position], found(game, solved, position), "round " + round);
            }
        }
    }

    @Test
    void anyChoiceOfBestMovesPlaysOutTheValue() {
        Random random = new Random(2);
        for (int round = 0; round < 4000; round++) {
            TokenGame game = random(Payoff.values()[round % 2], random);
            Retrograde solved = Retrograde.solve(game);
            int start = random.nextInt(2 * game.vertices());
            int position = start;
            long total = 0;
            int plies = 0;
            for (; plies < 40 && moves(game, position).findAny().isPresent(); plies++) {
                int player = position % 2;
                int[] best = moves(game, position)
                        .filter(edge -> solved.isBest(edge, player))
                        .toArray();
                assertTrue(best.length > 0, "round " + round);
                int edge = best[random.nextInt(best.length)];
                total += game.weight(edge);
                position = game.after(edge, player);
            }
            long played = plies == 40 ? ENDLESS : game.payoff() == Payoff.TOTAL ? total : position % 2;
            assertEquals(found(game, solved, start), played, "round " + round);
        }
    }

    @Test
    void eachStepSettlesTheHeadOfTheQueue() {
        Random random = new Random(3);
        for (int round = 0; round < 200; round++) {
            TokenGame game = random(Payoff.values()[round % 2], random);
            for (int step = 0; step < Retrograde.solve(game).steps(); step++) {
                int head = Retrograde.after(game, step).queue().stream()
                        .findFirst()
                        .orElse(Retrograde.NONE);
                assertEquals(head, Retrograde.after(game, step + 1).latest());
            }
        }
    }

    @Test
    void theLongestPathNeedsNoStackAndSixtyFourBits() {
        int vertices = TokenGame.MAX_VERTICES;
        int[] edges = new int[3 * (vertices - 1)];
        Arrays.setAll(edges, i -> i % 3 == 2 ? TokenGame.MAX_WEIGHT : i / 3 + i % 3);
        Retrograde total = Retrograde.solve(new TokenGame(Payoff.TOTAL, vertices, edges, 0));
        assertEquals((vertices - 1L) * TokenGame.MAX_WEIGHT, total.value(0));
        Retrograde outcome = Retrograde.solve(new TokenGame(Payoff.OUTCOME, vertices, edges, 0));
        assertEquals(Outcomes.WIN, outcome.value(0));
    }
}
