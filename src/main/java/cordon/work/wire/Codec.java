package cordon.work.wire;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The encoder and decoder of one type, side by side so that they change together. */
public record Codec<T>(BiConsumer<T, Out> writer, Function<In, T> reader) {
    public static final Codec<Integer> NUMBER = new Codec<>((value, out) -> out.number(value), In::number);
    public static final Codec<Long> WIDE = new Codec<>((value, out) -> out.wide(value), In::wide);

    public static final Codec<String> TEXT = new Codec<>((value, out) -> out.text(value), In::text);

    public static <E extends Enum<E>> Codec<E> choice(E[] values) {
        return new Codec<>((value, out) -> out.choice(value), in -> in.choice(values));
    }

    public Codec<List<T>> list() {
        return new Codec<>((values, out) -> out.list(this, values), in -> in.list(this));
    }
}
