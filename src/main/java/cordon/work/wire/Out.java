package cordon.work.wire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A packet being written. {@link In} reads the same values back in the same order. */
public final class Out {
    private int[] numbers = new int[64];
    private int size;
    private final List<String> texts = new ArrayList<>();

    public Out number(int value) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, size * 2);
        }
        numbers[size++] = value;
        return this;
    }

    public Out numbers(int[] values) {
        number(values.length);
        for (int value : values) {
            number(value);
        }
        return this;
    }

    public Out wide(long value) {
        return number((int) (value >> 32)).number((int) value);
    }

    public Out flag(boolean value) {
        return number(value ? 1 : 0);
    }

    public Out choice(Enum<?> value) {
        return number(value.ordinal());
    }

    public Out text(String value) {
        texts.add(value);
        return this;
    }

    public <T> Out put(Codec<T> codec, T value) {
        codec.writer().accept(value, this);
        return this;
    }

    public <T> Out optional(Codec<T> codec, @Nullable T value) {
        return value == null ? flag(false) : flag(true).put(codec, value);
    }

    public <T> Out list(Codec<T> codec, List<T> values) {
        number(values.size());
        for (T value : values) {
            put(codec, value);
        }
        return this;
    }

    public Packet packet() {
        return new Packet(Arrays.copyOf(numbers, size), texts);
    }
}
