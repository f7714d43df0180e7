package cordon.web.dom;

import cordon.format.TextFile;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int8Array;

/** Lends the readers the browser's text decoders. */
public final class Decoding {
    private Decoding() {}

    /** The text of a file's bytes. */
    public static String text(Int8Array bytes) {
        return TextFile.decode(bytes.toJavaArray(), Decoding::decode);
    }

    private static @Nullable String decode(byte[] bytes, String encoding) {
        return strictly(Int8Array.fromJavaArray(bytes), encoding);
    }

    @JSBody(
            params = {"bytes", "encoding"},
            script =
                    "try { return new TextDecoder(encoding, {fatal: true}).decode(bytes); } catch (e) { return null; }")
    private static native @Nullable String strictly(Int8Array bytes, String encoding);
}
