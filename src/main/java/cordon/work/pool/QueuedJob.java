package cordon.work.pool;

import cordon.work.wire.Packet;
import java.util.function.Consumer;

/** A job on its way through the pool, with who waits for it. */
final class QueuedJob {
    final Packet request;
    final long bytes;
    private final Consumer<Packet> listener;
    boolean cancelled;

    /** Whether it has run long enough to report progress. */
    boolean slow;

    /** Whether a worker has already died under it. */
    boolean retried;

    QueuedJob(Packet request, long bytes, Consumer<Packet> listener) {
        this.request = request;
        this.bytes = bytes;
        this.listener = listener;
    }

    void deliver(Packet packet) {
        if (!cancelled) {
            listener.accept(packet);
        }
    }
}
