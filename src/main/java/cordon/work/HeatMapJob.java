package cordon.work;

import cordon.analysis.HeatMap;
import cordon.game.Position;
import cordon.game.Side;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;

/** Maps the piece on one cell of a position. */
public record HeatMapJob(TableKey key, Position position, Side side, int cell) implements Job<HeatMap> {
    private static final Codec<HeatMap.Spot> SPOT = new Codec<>(
            (spot, out) -> out.number(spot.cell()).put(GameCodecs.VALUE, spot.value()),
            in -> new HeatMap.Spot(in.number(), in.get(GameCodecs.VALUE)));

    private static final Codec<HeatMap> MAP =
            new Codec<>((map, out) -> out.list(SPOT, map.spots()), in -> new HeatMap(in.list(SPOT)));

    static HeatMapJob read(In in) {
        return new HeatMapJob(
                in.get(TableKey.CODEC), in.get(GameCodecs.POSITION), in.choice(Side.values()), in.number());
    }

    @Override
    public void write(Out out) {
        out.put(TableKey.CODEC, key)
                .put(GameCodecs.POSITION, position)
                .choice(side)
                .number(cell);
    }

    @Override
    public JobKind kind() {
        return JobKind.HEAT_MAP;
    }

    @Override
    public Codec<HeatMap> result() {
        return MAP;
    }

    @Override
    public HeatMap run(Engine engine) {
        return HeatMap.of(engine.keep(key).table(), position, side, cell);
    }
}
