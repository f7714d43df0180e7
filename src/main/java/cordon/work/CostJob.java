package cordon.work;

import cordon.game.Game;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.wire.Codec;
import cordon.work.wire.In;
import cordon.work.wire.Out;

/** Sizes up a table before it is solved, and refuses one that is past the memory limit. */
public record CostJob(TableKey key) implements Job<CostJob.Cost> {
    public record Cost(long positions, long bytes) {}

    private static final Codec<Cost> COST = new Codec<>(
            (cost, out) -> out.wide(cost.positions()).wide(cost.bytes()), in -> new Cost(in.wide(), in.wide()));

    static CostJob read(In in) {
        return new CostJob(in.get(TableKey.CODEC));
    }

    @Override
    public void write(Out out) {
        out.put(TableKey.CODEC, key);
    }

    @Override
    public JobKind kind() {
        return JobKind.COST;
    }

    @Override
    public Codec<Cost> result() {
        return COST;
    }

    @Override
    public Cost run(Engine engine) {
        Game game = key.game();
        if (!game.listable()) {
            throw new Refusal(Message.of("rules.tooManyMoves", Game.MOST_MOVES));
        }
        long bytes = engine.solver(key.method()).bytesForTable(game);
        if (bytes > Memory.LIMIT) {
            throw new Refusal(Oversize.explain(key, engine));
        }
        return new Cost(game.positions(), bytes);
    }
}
