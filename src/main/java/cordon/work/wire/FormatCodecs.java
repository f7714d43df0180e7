package cordon.work.wire;

import cordon.format.BoardFormat;
import cordon.format.Problem;
import cordon.format.Reading;
import cordon.format.TestRun;
import cordon.token.TokenGame;

/** Codecs for what the readers find. */
public final class FormatCodecs {
    public static final Codec<BoardFormat> FORMAT = Codec.choice(BoardFormat.values());

    public static final Codec<Problem> PROBLEM = Codec.choice(Problem.values());

    public static final Codec<TokenGame> TOKEN = new Codec<>(
            (game, out) -> out.choice(game.payoff())
                    .number(game.vertices())
                    .numbers(game.edges())
                    .number(game.start()),
            in -> new TokenGame(in.choice(TokenGame.Payoff.values()), in.number(), in.numbers(), in.number()));

    public static final Codec<Reading> READING = new Codec<>(
            (reading, out) -> out.list(GameCodecs.BOARD, reading.boards())
                    .number(reading.test())
                    .list(TextCodecs.MESSAGE, reading.notes()),
            in -> new Reading(in.list(GameCodecs.BOARD), in.number(), in.list(TextCodecs.MESSAGE)));

    public static final Codec<TestRun> RUN = new Codec<>(
            (run, out) -> out.text(run.name())
                    .put(READING, run.input())
                    .text(run.output())
                    .choice(run.exit()),
            in -> new TestRun(in.text(), in.get(READING), in.text(), in.choice(TestRun.Exit.values())));

    private FormatCodecs() {}
}
