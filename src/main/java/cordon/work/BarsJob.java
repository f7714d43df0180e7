package cordon.work;

import cordon.analysis.Bars;
import cordon.work.wire.Codec;
import cordon.work.wire.In;
import cordon.work.wire.Out;

/** Counts a table by winner and distance. */
public record BarsJob(TableKey key) implements Job<Bars> {
    private static final Codec<Bars> BARS = new Codec<>(
            (bars, out) -> out.list(Codec.WIDE, bars.runnerWins())
                    .list(Codec.WIDE, bars.guardsWin())
                    .wide(bars.undecided()),
            in -> new Bars(in.list(Codec.WIDE), in.list(Codec.WIDE), in.wide()));

    static BarsJob read(In in) {
        return new BarsJob(in.get(TableKey.CODEC));
    }

    @Override
    public void write(Out out) {
        out.put(TableKey.CODEC, key);
    }

    @Override
    public JobKind kind() {
        return JobKind.BARS;
    }

    @Override
    public Codec<Bars> result() {
        return BARS;
    }

    @Override
    public Bars run(Engine engine) {
        return Bars.of(engine.keep(key).table().histogram());
    }
}
