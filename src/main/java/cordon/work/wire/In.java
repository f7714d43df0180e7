package cordon.work.wire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A packet being read, in the order that {@link Out} wrote it. */
public final class In {
    private final Packet packet;
    private int nextNumber;
    private int nextText;

    public In(Packet packet) {
        this.packet = packet;
    }

    public int number() {
        return packet.numbers()[nextNumber++];
    }

    public int[] numbers() {
        int length = number();
        nextNumber += length;
        return Arrays.copyOfRange(packet.numbers(), nextNumber - length, nextNumber);
    }

    public long wide() {
        long high = number();
        return high << 32 | (number() & 0xFFFFFFFFL);
    }

    public boolean flag() {
        return number() != 0;
    }

    public <E extends Enum<E>> E choice(E[] values) {
        return values[number()];
    }

    public String text() {
        return packet.texts().get(nextText++);
    }

    public <T> T get(Codec<T> codec) {
        return codec.reader().apply(this);
    }

    public <T> @Nullable T optional(Codec<T> codec) {
        return flag() ? get(codec) : null;
    }

    public <T> List<T> list(Codec<T> codec) {
        int size = number();
        List<T> values = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            values.add(get(codec));
        }
        return values;
    }
}
