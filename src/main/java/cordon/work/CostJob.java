package cordon.work;

import cordon.game.Game;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.wire.Codec;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import org.jspecify.annotations.Nullable;

/**
 * Sizes up a table before it is solved, and refuses one that is past the memory limit. A slight table needs nobody's
 * consent, so its line comes back at once.
 */
public record CostJob(LineJob line) implements Job<CostJob.Result> {
    /** The most memory that this job takes, and so the size of a slight table. */
    public static final long BYTES = 4 * Memory.MEBIBYTE;

    public record Cost(long positions, long bytes) {}

    /** The line is null unless the table is slight. */
    public record Result(Cost cost, LineJob.@Nullable Result line) {}

    private static final Codec<Result> RESULT = new Codec<>(
            (result, out) -> out.wide(result.cost().positions())
                    .wide(result.cost().bytes())
                    .optional(LineJob.RESULT, result.line()),
            in -> new Result(new Cost(in.wide(), in.wide()), in.optional(LineJob.RESULT)));

    static CostJob read(In in) {
        return new CostJob(LineJob.read(in));
    }

    @Override
    public void write(Out out) {
        line.write(out);
    }

    @Override
    public JobKind kind() {
        return JobKind.COST;
    }

    @Override
    public Codec<Result> result() {
        return RESULT;
    }

    @Override
    public Result run(Engine engine) {
        TableKey key = line.key();
        Game game = key.game();
        if (!game.listable()) {
            throw new Refusal(Message.of("rules.tooManyMoves", Game.MOST_MOVES));
        }
        long bytes = engine.solver(key.method()).bytesForTable(game);
        if (bytes > Memory.LIMIT) {
            throw new Refusal(Oversize.explain(key, engine));
        }
        return new Result(new Cost(game.positions(), bytes), bytes <= BYTES ? line.run(engine) : null);
    }
}
