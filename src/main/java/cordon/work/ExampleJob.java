package cordon.work;

import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import cordon.solve.Table;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.Objects;

/** Finds a position with a value that the table has, with the given side to move if possible. */
public record ExampleJob(TableKey key, Value value, Side turn) implements Job<Position> {

    static ExampleJob read(In in) {
        return new ExampleJob(in.get(TableKey.CODEC), in.get(GameCodecs.VALUE), in.choice(Side.values()));
    }

    @Override
    public void write(Out out) {
        out.put(TableKey.CODEC, key).put(GameCodecs.VALUE, value).choice(turn);
    }

    @Override
    public JobKind kind() {
        return JobKind.EXAMPLE;
    }

    @Override
    public Codec<Position> result() {
        return GameCodecs.POSITION;
    }

    @Override
    public Position run(Engine engine) {
        Table table = engine.keep(key).table();
        return Objects.requireNonNull(
                table.example(value, table.histogram().count(value, turn) > 0 ? turn : turn.other()));
    }
}
