package cordon.web.worker;

import cordon.solve.vector.Words;
import cordon.work.wire.Codec;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.Packet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int32Array;

/** A packet in the form that {@code postMessage} can carry. */
public abstract class PostedPacket implements JSObject {
    public static PostedPacket of(Packet packet) {
        JSArray<ArrayBuffer> buffers = new JSArray<>();
        for (Words words : packet.buffers()) {
            buffers.push(((BufferWords) words).buffer());
        }
        return create(
                Int32Array.copyFromJavaArray(packet.numbers()), packet.texts().toArray(new String[0]), buffers);
    }

    public static <T> PostedPacket of(Codec<T> codec, T value) {
        return of(new Out().put(codec, value).packet());
    }

    public final <T> T read(Codec<T> codec) {
        return new In(open()).get(codec);
    }

    public final Packet open() {
        List<Words> buffers = new ArrayList<>();
        for (int i = 0; i < getBuffers().getLength(); i++) {
            buffers.add(new BufferWords(getBuffers().get(i)));
        }
        return new Packet(getNumbers().copyToJavaArray(), Arrays.asList(getTexts()), buffers);
    }

    @JSBody(
            params = {"numbers", "texts", "buffers"},
            script = "return {numbers: numbers, texts: texts, buffers: buffers};")
    private static native PostedPacket create(Int32Array numbers, String[] texts, JSArray<ArrayBuffer> buffers);

    @JSProperty
    abstract Int32Array getNumbers();

    @JSProperty
    abstract String[] getTexts();

    @JSProperty
    abstract JSArray<ArrayBuffer> getBuffers();
}
