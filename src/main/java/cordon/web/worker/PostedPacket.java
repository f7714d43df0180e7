package cordon.web.worker;

import cordon.work.wire.Codec;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.Packet;
import java.util.Arrays;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int32Array;

/** A packet in the form that {@code postMessage} can carry. */
public abstract class PostedPacket implements JSObject {
    public static PostedPacket of(Packet packet) {
        return create(
                Int32Array.copyFromJavaArray(packet.numbers()), packet.texts().toArray(new String[0]));
    }

    public static <T> PostedPacket of(Codec<T> codec, T value) {
        return of(new Out().put(codec, value).packet());
    }

    public final <T> T read(Codec<T> codec) {
        return new In(open()).get(codec);
    }

    public final Packet open() {
        return new Packet(getNumbers().copyToJavaArray(), Arrays.asList(getTexts()));
    }

    @JSBody(
            params = {"numbers", "texts"},
            script = "return {numbers: numbers, texts: texts};")
    private static native PostedPacket create(Int32Array numbers, String[] texts);

    @JSProperty
    abstract Int32Array getNumbers();

    @JSProperty
    abstract String[] getTexts();
}
