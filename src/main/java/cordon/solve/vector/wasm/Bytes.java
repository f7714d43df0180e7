package cordon.solve.vector.wasm;

import org.jspecify.annotations.Nullable;

/** A run of bytes in WebAssembly's binary format. It never changes, so joining two copies neither. */
final class Bytes {
    static final Bytes NONE = new Bytes(null, null, 0, 0);

    /** The run is the head, and then either the tail or one last byte. */
    private final @Nullable Bytes head;

    private final @Nullable Bytes tail;
    private final int last;
    private final int size;

    private Bytes(@Nullable Bytes head, @Nullable Bytes tail, int last, int size) {
        this.head = head;
        this.tail = tail;
        this.last = last;
        this.size = size;
    }

    Bytes then(int value) {
        return new Bytes(this, null, value, size + 1);
    }

    Bytes then(Bytes more) {
        return new Bytes(this, more, 0, size + more.size);
    }

    /** Each character stands for one byte. */
    Bytes then(String values) {
        Bytes bytes = this;
        for (int i = 0; i < values.length(); i++) {
            bytes = bytes.then(values.charAt(i));
        }
        return bytes;
    }

    /** In signed LEB128, which for a number that is not negative also reads as unsigned. */
    Bytes number(int value) {
        return value >= -64 && value < 64
                ? then(value & 0x7F)
                : then(value | 0x80).number(value >> 7);
    }

    /** The content, after its length. */
    Bytes sized(Bytes content) {
        return number(content.size).then(content);
    }

    byte[] toArray() {
        byte[] array = new byte[size];
        write(array, 0);
        return array;
    }

    private void write(byte[] array, int start) {
        for (Bytes run = this; run.head != null; run = run.head) {
            if (run.tail != null) {
                run.tail.write(array, start + run.head.size);
            } else {
                array[start + run.head.size] = (byte) run.last;
            }
        }
    }
}
