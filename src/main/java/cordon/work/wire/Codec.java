package cordon.work.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes values of one type into a packet, and reads them back. Only this package writes a codec's two halves by hand.
 * Every other codec is put together from {@link Codecs} and {@link Records}, so that its halves cannot disagree.
 */
public final class Codec<T> {
    private final BiConsumer<T, Out> writer;
    private final Function<In, T> reader;

    Codec(BiConsumer<T, Out> writer, Function<In, T> reader) {
        this.writer = writer;
        this.reader = reader;
    }

    /** Takes a component out of a record, where the component may be null. */
    @FunctionalInterface
    public interface NullableGetter<R, T> {
        @Nullable
        T get(R record);
    }

    void write(T value, Out out) {
        writer.accept(value, out);
    }

    T read(In in) {
        return reader.apply(in);
    }

    /** The codec of a type that converts to this one and back. */
    public <U> Codec<U> as(Function<T, U> from, Function<U, T> to) {
        return new Codec<>((value, out) -> write(to.apply(value), out), in -> from.apply(read(in)));
    }

    public Codec<List<T>> list() {
        return new Codec<>(
                (values, out) -> {
                    out.number(values.size());
                    for (T value : values) {
                        write(value, out);
                    }
                },
                in -> {
                    List<T> values = new ArrayList<>();
                    for (int left = in.number(); left > 0; left--) {
                        values.add(read(in));
                    }
                    return values;
                });
    }

    public Codec<Optional<T>> optional() {
        return new Codec<>(
                (value, out) -> {
                    out.number(value.isPresent() ? 1 : 0);
                    if (value.isPresent()) {
                        write(value.get(), out);
                    }
                },
                in -> in.number() == 0 ? Optional.empty() : Optional.of(read(in)));
    }

    /** A component of a record, of this type. */
    public <R> Records.Component<R, T> of(Function<R, T> getter) {
        return new Records.Component<>((record, out) -> write(getter.apply(record), out), reader);
    }

    /** A component of a record, of this type or null. */
    @SuppressWarnings("NullAway") // What is read is null only where the getter gave null.
    public <R> Records.Component<R, T> orNull(NullableGetter<R, T> getter) {
        Codec<Optional<T>> optional = optional();
        return new Records.Component<>(
                (record, out) -> optional.write(Optional.ofNullable(getter.get(record)), out),
                in -> optional.read(in).orElse(null));
    }
}
