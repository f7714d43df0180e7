package cordon.work.job.table;

import static cordon.work.wire.GameCodecs.POSITION;
import static cordon.work.wire.GameCodecs.SIDE;
import static cordon.work.wire.GameCodecs.VALUE;

import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Table;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.TableKey;
import cordon.work.wire.Records;
import java.util.Objects;

/** Finds a position with a value that the table has, with the given side to move if possible. */
public record ExampleJob(TableKey key, Value value, Side turn) implements Job<Position> {

    public static final JobType<ExampleJob, Position> TYPE = new JobType<>(
            "example",
            Records.of(
                    ExampleJob::new,
                    TableKey.CODEC.of(ExampleJob::key),
                    VALUE.of(ExampleJob::value),
                    SIDE.of(ExampleJob::turn)),
            POSITION);

    @Override
    public JobType<ExampleJob, Position> type() {
        return TYPE;
    }

    @Override
    public Position run(Engine engine) {
        Table table = engine.keep(key).table();
        return Objects.requireNonNull(
                table.example(value, table.histogram().count(value, turn) > 0 ? turn : turn.other()));
    }
}
