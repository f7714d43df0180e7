package cordon.format;

import cordon.text.Message;
import cordon.text.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a file's bytes into text, whichever editor or shell saved it. */
public final class TextFile {
    public static final int MAX_MEGABYTES = 64;

    private static final int SAMPLE_BYTES = 4096;

    /** The platform's decoders. */
    public interface Decoder {
        /** The text, or null if the bytes are not valid in the encoding, which is a label of {@code TextDecoder}. */
        @Nullable
        String decode(byte[] bytes, String encoding);
    }

    private TextFile() {}

    /** The text without its byte order mark, or a {@link Refusal} if the file is too large or not text. */
    public static String decode(byte[] bytes, Decoder decoder) {
        checkSize(bytes.length);
        for (String encoding : candidates(bytes)) {
            String text = decoder.decode(bytes, encoding);
            if (text != null) {
                return text.startsWith("\uFEFF") ? text.substring(1) : text;
            }
        }
        throw new Refusal(Message.of("format.file.binary"));
    }

    /** Refuses input of more bytes, or characters, than Cordon reads. */
    public static void checkSize(double size) {
        if (size > MAX_MEGABYTES << 20) {
            throw new Refusal(Message.of("format.file.large", MAX_MEGABYTES));
        }
    }

    private static List<String> candidates(byte[] bytes) {
        int units = Math.min(bytes.length, SAMPLE_BYTES) / 2;
        int little = 0;
        int big = 0;
        boolean zero = false;
        for (int i = 0; i < units; i++) {
            int first = bytes[2 * i] & 0xFF;
            int second = bytes[2 * i + 1] & 0xFF;
            if (i == 0 && first + second == 0xFF + 0xFE) {
                return List.of(first == 0xFF ? "utf-16le" : "utf-16be");
            }
            little += isCommonUnit(second, first) ? 1 : 0;
            big += isCommonUnit(first, second) ? 1 : 0;
            zero |= first == 0 || second == 0;
        }
        if (Math.max(little, big) * 3 > units) {
            return List.of(little >= big ? "utf-16le" : "utf-16be", "utf-8");
        }
        // Any bytes are valid in the Western code page, so it is tried only on what could be text.
        return zero ? List.of("utf-8", "gbk") : List.of("utf-8", "gbk", "windows-1252");
    }

    /** Whether two bytes are the UTF-16 of an ASCII character or of its full-width form. */
    private static boolean isCommonUnit(int high, int low) {
        return (high == 0 || high == 0xFF) && low > 0 && low < 0x7F;
    }
}
