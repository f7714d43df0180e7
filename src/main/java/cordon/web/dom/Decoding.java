package cordon.web.dom;

import cordon.format.TextFile;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Lends the readers the browser's text decoders. */
public final class Decoding {
    private Decoding() {}

    /** The text of a file's bytes, given as an {@code ArrayBuffer} or a {@code Uint8Array}. */
    public static String text(JSObject bytes) {
        return TextFile.decode(signed(bytes).toJavaArray(), Decoding::decode);
    }

    private static @Nullable String decode(byte[] bytes, String encoding) {
        return strictly(Int8Array.fromJavaArray(bytes), encoding);
    }

    @JSBody(params = "bytes", script = "return new Int8Array(bytes);")
    private static native Int8Array signed(JSObject bytes);

    @JSBody(
            params = {"bytes", "encoding"},
            script =
                    "try { return new TextDecoder(encoding, {fatal: true}).decode(bytes); } catch (e) { return null; }")
    private static native @Nullable String strictly(Int8Array bytes, String encoding);
}
