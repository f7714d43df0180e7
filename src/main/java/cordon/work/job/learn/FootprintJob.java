package cordon.work.job.learn;

import static cordon.work.wire.Codecs.BOOLEAN;
import static cordon.work.wire.Codecs.LONG;
import static cordon.work.wire.GameCodecs.BOARD;
import static cordon.work.wire.GameCodecs.CELLS;
import static cordon.work.wire.GameCodecs.MOVE;
import static cordon.work.wire.GameCodecs.VALUE;

import cordon.analysis.fit.Counts;
import cordon.analysis.fit.Counts.Count;
import cordon.analysis.fit.Footprint;
import cordon.analysis.fit.Word;
import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Value;
import cordon.solve.Method;
import cordon.solve.Table;
import cordon.solve.limit.Memory;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import java.util.List;

/** Counts what a solver would store for a board, and finds the words around its guards. */
public record FootprintJob(Board board) implements Job<FootprintJob.Result> {
    /** The value is that of the board's start. */
    public record Result(Footprint footprint, Value value, List<Word> words) {}

    /** Enough for a mark and a place in a list for each position of the largest board that is counted. */
    public static final long BYTES = 3 * Memory.SMALL;

    private static final Codec<Count> COUNT = Records.of(Count::new, LONG.of(Count::positions), LONG.of(Count::moves));

    private static final Codec<Counts> COUNTS =
            Records.of(Counts::new, COUNT.of(Counts::all), COUNT.of(Counts::byParity), COUNT.of(Counts::reachable));

    private static final Codec<Footprint> FOOTPRINT = Records.of(
            Footprint::new,
            COUNTS.of(Footprint::ordered),
            COUNTS.of(Footprint::unordered),
            BOOLEAN.of(Footprint::hasParity));

    private static final Codec<Word> WORD = Records.of(Word::new, MOVE.orNull(Word::move), CELLS.of(Word::won));

    public static final JobType<FootprintJob, Result> TYPE = new JobType<>(
            "footprint",
            BOARD.as(FootprintJob::new, FootprintJob::board),
            Records.of(
                    Result::new,
                    FOOTPRINT.of(Result::footprint),
                    VALUE.of(Result::value),
                    WORD.list().of(Result::words)));

    @Override
    public JobType<FootprintJob, Result> type() {
        return TYPE;
    }

    @Override
    public Result run(Engine engine) {
        Game game = board.game();
        Footprint footprint = Footprint.of(game, board.start(), engine.progress(0, 2));
        Table table = engine.solver(Method.BITS).solve(game, engine.progress(1, 2));
        return new Result(footprint, table.value(board.start()), Word.around(table, board.guards()));
    }
}
