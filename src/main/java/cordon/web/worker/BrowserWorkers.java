package cordon.web.worker;

import cordon.work.Channel;
import cordon.work.Pool;
import cordon.work.wire.Packet;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.function.JSConsumer;

/** The page's way to the workers that {@code boot.js} starts. */
public final class BrowserWorkers {
    private static final int WIDEST_POOL = 8;

    private BrowserWorkers() {}

    /** Which build of the worker runs. */
    public interface Build extends JSObject {
        @JSProperty
        boolean isWasm();

        /** Why the Wasm build did not load in a browser that should run it; empty otherwise. */
        @JSProperty
        String getFailure();
    }

    private interface Link extends JSObject {
        void send(PostedPacket packet);

        void close();
    }

    /** A pool as wide as the device has cores. */
    public static Pool pool() {
        return new Pool(BrowserWorkers::open, Math.min(WIDEST_POOL, cores()));
    }

    /** Settles once the first worker is up. */
    @JSBody(script = "return cordonBoot.build;")
    public static native JSPromise<Build> build();

    private static Channel open(Channel.Listener listener) {
        Link link = connect(packet -> listener.received(packet.open()), listener::died);
        return new Channel() {
            @Override
            public void send(Packet packet) {
                link.send(PostedPacket.of(packet));
            }

            @Override
            public void close() {
                link.close();
            }
        };
    }

    @JSBody(
            params = {"received", "died"},
            script = "return cordonBoot.connect(received, died);")
    private static native Link connect(JSConsumer<PostedPacket> received, TimerHandler died);

    @JSBody(script = "return navigator.hardwareConcurrency || 2;")
    private static native int cores();
}
