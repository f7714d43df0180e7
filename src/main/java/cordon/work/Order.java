package cordon.work;

import cordon.text.Refusal;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.Packet;
import cordon.work.wire.TextCodecs;

/** A job on its way through the pool, with who waits for it. */
final class Order<R> {
    private final Job<R> job;
    private final Reply<R> reply;
    final long bytes;
    final boolean onTable;
    boolean cancelled;

    /** Whether it has run long enough to report progress. */
    boolean slow;

    /** Whether a worker has already died under it. */
    boolean retried;

    Order(Job<R> job, long bytes, boolean onTable, Reply<R> reply) {
        this.job = job;
        this.bytes = bytes;
        this.onTable = onTable;
        this.reply = reply;
    }

    Packet request() {
        Out out = new Out().choice(job.kind());
        job.write(out);
        return out.packet();
    }

    void deliver(Status status, In in) {
        if (cancelled) {
            return;
        }
        switch (status) {
            case PROGRESS -> reply.progressed().accept(in.number() / (double) Status.PROGRESS_PARTS);
            case DONE -> reply.done().accept(in.get(job.result()));
            case REFUSED -> reply.failed().accept(in.get(TextCodecs.REFUSAL));
        }
    }

    void giveUp() {
        reply.failed().accept(new Refusal(Pool.DIED));
    }
}
