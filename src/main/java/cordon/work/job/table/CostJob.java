package cordon.work.job.table;

import static cordon.work.wire.Codecs.LONG;

import cordon.game.Game;
import cordon.solve.limit.Memory;
import cordon.solve.limit.Oversize;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import org.jspecify.annotations.Nullable;

/**
 * Sizes up a table before it is solved, and refuses one that is past the memory limit. A small table needs nobody's consent, so its line comes back at once.
 */
public record CostJob(LineJob line) implements Job<CostJob.Result> {
    /** The most memory that this job takes, and so the size of a small table. */
    public static final long BYTES = 4 * Memory.MEBIBYTE;

    public record Cost(long positions, long bytes) {}

    /** The line is null unless the table is small. */
    public record Result(Cost cost, LineJob.@Nullable Result line) {}

    private static final Codec<Cost> COST = Records.of(Cost::new, LONG.of(Cost::positions), LONG.of(Cost::bytes));

    public static final JobType<CostJob, Result> TYPE = new JobType<>(
            "cost",
            LineJob.TYPE.job().as(CostJob::new, CostJob::line),
            Records.of(Result::new, COST.of(Result::cost), LineJob.TYPE.result().orNull(Result::line)));

    @Override
    public JobType<CostJob, Result> type() {
        return TYPE;
    }

    @Override
    public Result run(Engine engine) {
        TableKey key = line.key();
        Game game = key.game();
        if (!game.listable()) {
            throw new Refusal(Message.of("rules.tooManyMoves", Game.MOST_MOVES));
        }
        long bytes = engine.solver(key.method()).bytesForTable(game);
        Oversize.check(bytes, key.rules(), key.arena(), key.method());
        return new Result(new Cost(game.positions(), bytes), bytes <= BYTES ? line.run(engine) : null);
    }
}
