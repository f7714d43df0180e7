package cordon.work;

import cordon.work.wire.Packet;
import java.util.function.Consumer;

/** Where jobs are sent. A reply never comes from within the call that sends its job. */
public interface Workers {
    /** How many jobs may run side by side. */
    int width();

    /** Sends a job that {@link Protocol} has written. */
    Ticket post(Packet request, long bytes, Consumer<Packet> listener);

    /** Runs a job that takes at most so many bytes, no more than the limit, on any free worker. */
    default <R> Ticket submit(Job<R> job, long bytes, Reply<R> reply) {
        return post(Protocol.request(job), bytes, Protocol.listener(job, reply));
    }
}
