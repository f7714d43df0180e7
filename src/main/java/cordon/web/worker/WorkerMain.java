package cordon.web.worker;

import cordon.work.Engine;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;

/** The worker's entry point. {@code worker.js} passes it each message. */
public final class WorkerMain {
    private static final Engine ENGINE = new Engine(packet -> post(PostedPacket.of(packet)), () -> now());

    private WorkerMain() {}

    @JSExport
    public static void warmUp() {
        ENGINE.warmUp();
    }

    @JSExport
    public static void serve(PostedPacket request) {
        ENGINE.serve(request.open());
    }

    @JSBody(params = "packet", script = "postMessage(packet);")
    private static native void post(PostedPacket packet);

    @JSBody(script = "return performance.now();")
    private static native double now();
}
