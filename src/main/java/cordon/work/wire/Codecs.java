package cordon.work.wire;

import java.util.List;

/** The codecs of plain values. */
public final class Codecs {
    public static final Codec<Integer> INT = new Codec<>((value, out) -> out.number(value), In::number);
    public static final Codec<Boolean> BOOLEAN = INT.as(number -> number != 0, value -> value ? 1 : 0);
    public static final Codec<String> TEXT = new Codec<>((value, out) -> out.text(value), In::text);

    public static final Codec<Long> LONG = new Codec<>(
            (value, out) -> {
                out.number((int) (value >> 32));
                out.number(value.intValue());
            },
            in -> (long) in.number() << 32 | (in.number() & 0xFFFFFFFFL));

    public static final Codec<int[]> INTS = new Codec<>(
            (values, out) -> {
                out.number(values.length);
                for (int value : values) {
                    out.number(value);
                }
            },
            in -> in.numbers(in.number()));

    public static final Codec<byte[]> BYTES = new Codec<>(
            (values, out) -> {
                out.number(values.length);
                for (byte value : values) {
                    out.number(value);
                }
            },
            in -> {
                byte[] values = new byte[in.number()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = (byte) in.number();
                }
                return values;
            });

    /** For a list that may hold a million texts. They travel as one, and are cut apart only when they are asked for. */
    public static final Codec<List<String>> MANY_TEXTS = Records.of(
                    JoinedTexts::new, TEXT.of(JoinedTexts::joined), INTS.of(JoinedTexts::ends))
            .as(texts -> texts, JoinedTexts::of);

    private Codecs() {}

    public static <E extends Enum<E>> Codec<E> choice(E[] constants) {
        return INT.as(ordinal -> constants[ordinal], Enum::ordinal);
    }
}
