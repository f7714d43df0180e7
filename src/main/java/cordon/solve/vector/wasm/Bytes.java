package cordon.solve.vector.wasm;

import java.util.Arrays;

/** A growing run of bytes in WebAssembly's binary format. */
final class Bytes {
    private byte[] bytes = new byte[16];
    private int size;

    Bytes put(int value) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * size);
        }
        bytes[size++] = (byte) value;
        return this;
    }

    /** Each character stands for one byte. */
    Bytes put(String values) {
        for (int i = 0; i < values.length(); i++) {
            put(values.charAt(i));
        }
        return this;
    }

    Bytes put(Bytes more) {
        for (int i = 0; i < more.size; i++) {
            put(more.bytes[i]);
        }
        return this;
    }

    /** In signed LEB128, which for a number that is not negative also reads as unsigned. */
    Bytes number(int value) {
        for (; value < -64 || value >= 64; value >>= 7) {
            put(value | 0x80);
        }
        return put(value & 0x7F);
    }

    /** The content, after its length. */
    Bytes sized(Bytes content) {
        return number(content.size).put(content);
    }

    byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }
}
