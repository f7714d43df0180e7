package cordon.work.job.table;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.GameCodecs.POSITION;
import static cordon.work.wire.GameCodecs.SIDE;
import static cordon.work.wire.GameCodecs.VALUE;

import cordon.analysis.HeatMap;
import cordon.game.Position;
import cordon.game.Side;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;

/** Maps the piece on one cell of a position. */
public record HeatMapJob(TableKey key, Position position, Side side, int cell) implements Job<HeatMap> {

    private static final Codec<HeatMap.Spot> SPOT =
            Records.of(HeatMap.Spot::new, INT.of(HeatMap.Spot::cell), VALUE.of(HeatMap.Spot::value));

    public static final JobType<HeatMapJob, HeatMap> TYPE = new JobType<>(
            "heat map",
            Records.of(
                    HeatMapJob::new,
                    TableKey.CODEC.of(HeatMapJob::key),
                    POSITION.of(HeatMapJob::position),
                    SIDE.of(HeatMapJob::side),
                    INT.of(HeatMapJob::cell)),
            SPOT.list().as(HeatMap::new, HeatMap::spots));

    @Override
    public JobType<HeatMapJob, HeatMap> type() {
        return TYPE;
    }

    @Override
    public HeatMap run(Engine engine) {
        return HeatMap.of(engine.keep(key).table(), position, side, cell);
    }
}
