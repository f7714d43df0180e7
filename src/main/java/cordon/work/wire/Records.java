package cordon.work.wire;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Makes the codec of a record from its constructor and its components, each named once and in the constructor's order:
 *
 * <pre>{@code Records.of(RatedMove::new, MOVE.of(RatedMove::move), VALUE.of(RatedMove::value))}</pre>
 *
 * A component that is missing or of the wrong type does not compile. {@code JobCodecsTest} catches two of one type that
 * have changed places. A record of one component needs only {@link Codec#as}.
 */
public final class Records {
    private Records() {}

    /** One component of a record of type R. See {@link Codec#of}. */
    public static final class Component<R, T> {
        private final BiConsumer<R, Out> writer;
        private final Function<In, T> reader;

        Component(BiConsumer<R, Out> writer, Function<In, T> reader) {
            this.writer = writer;
            this.reader = reader;
        }

        private T read(In in) {
            return reader.apply(in);
        }
    }

    @FunctionalInterface
    public interface Maker2<A, B, R> {
        R make(A a, B b);
    }

    @FunctionalInterface
    public interface Maker3<A, B, C, R> {
        R make(A a, B b, C c);
    }

    @FunctionalInterface
    public interface Maker4<A, B, C, D, R> {
        R make(A a, B b, C c, D d);
    }

    @FunctionalInterface
    public interface Maker5<A, B, C, D, E, R> {
        R make(A a, B b, C c, D d, E e);
    }

    @FunctionalInterface
    public interface Maker6<A, B, C, D, E, F, R> {
        R make(A a, B b, C c, D d, E e, F f);
    }

    @FunctionalInterface
    public interface Maker8<A, B, C, D, E, F, G, H, R> {
        R make(A a, B b, C c, D d, E e, F f, G g, H h);
    }

    public static <R, A, B> Codec<R> of(Maker2<A, B, R> maker, Component<R, A> a, Component<R, B> b) {
        return codec(List.of(a, b), in -> maker.make(a.read(in), b.read(in)));
    }

    public static <R, A, B, C> Codec<R> of(
            Maker3<A, B, C, R> maker, Component<R, A> a, Component<R, B> b, Component<R, C> c) {
        return codec(List.of(a, b, c), in -> maker.make(a.read(in), b.read(in), c.read(in)));
    }

    public static <R, A, B, C, D> Codec<R> of(
            Maker4<A, B, C, D, R> maker, Component<R, A> a, Component<R, B> b, Component<R, C> c, Component<R, D> d) {
        return codec(List.of(a, b, c, d), in -> maker.make(a.read(in), b.read(in), c.read(in), d.read(in)));
    }

    public static <R, A, B, C, D, E> Codec<R> of(
            Maker5<A, B, C, D, E, R> maker,
            Component<R, A> a,
            Component<R, B> b,
            Component<R, C> c,
            Component<R, D> d,
            Component<R, E> e) {
        return codec(
                List.of(a, b, c, d, e), in -> maker.make(a.read(in), b.read(in), c.read(in), d.read(in), e.read(in)));
    }

    public static <R, A, B, C, D, E, F> Codec<R> of(
            Maker6<A, B, C, D, E, F, R> maker,
            Component<R, A> a,
            Component<R, B> b,
            Component<R, C> c,
            Component<R, D> d,
            Component<R, E> e,
            Component<R, F> f) {
        return codec(
                List.of(a, b, c, d, e, f),
                in -> maker.make(a.read(in), b.read(in), c.read(in), d.read(in), e.read(in), f.read(in)));
    }

    public static <R, A, B, C, D, E, F, G, H> Codec<R> of(
            Maker8<A, B, C, D, E, F, G, H, R> maker,
            Component<R, A> a,
            Component<R, B> b,
            Component<R, C> c,
            Component<R, D> d,
            Component<R, E> e,
            Component<R, F> f,
            Component<R, G> g,
            Component<R, H> h) {
        return codec(
                List.of(a, b, c, d, e, f, g, h),
                in -> maker.make(
                        a.read(in),
                        b.read(in),
                        c.read(in),
                        d.read(in),
                        e.read(in),
                        f.read(in),
                        g.read(in),
                        h.read(in)));
    }

    private static <R> Codec<R> codec(List<Component<R, ?>> components, Function<In, R> reader) {
        return new Codec<>(
                (record, out) -> {
                    for (int i = 0; i < components.size(); i++) {
                        components.get(i).writer.accept(record, out);
                    }
                },
                reader);
    }
}
