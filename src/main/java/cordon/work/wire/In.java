package cordon.work.wire;

import cordon.solve.vector.Words;
import java.util.Arrays;

/** A packet being read, in the order that {@link Out} wrote it. */
public final class In {
    private final Packet packet;
    private int nextNumber;
    private int nextText;
    private int nextBuffer;

    public In(Packet packet) {
        this.packet = packet;
    }

    int number() {
        return packet.numbers()[nextNumber++];
    }

    int[] numbers(int length) {
        nextNumber += length;
        return Arrays.copyOfRange(packet.numbers(), nextNumber - length, nextNumber);
    }

    String text() {
        return packet.texts().get(nextText++);
    }

    Words buffer() {
        return packet.buffers().get(nextBuffer++);
    }

    public <T> T get(Codec<T> codec) {
        return codec.read(this);
    }
}
