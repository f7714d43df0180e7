package cordon.work;

import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Spreads a list of items over the pool in chunks, and gathers a result for each in the items' order. */
public final class Batch<R> implements Ticket {
    /** Enough chunks that workers finish together, and few enough that messages cost little. */
    private static final int CHUNKS_PER_WORKER = 8;

    private static final int LARGEST_CHUNK = 64;

    private final int size;
    private final Reply<List<R>> reply;
    private final List<Ticket> tickets = new ArrayList<>();
    private final List<R> results = new ArrayList<>();

    /** Chunks that came back ahead of their turn, by their first item. */
    private final Map<Integer, List<R>> early = new HashMap<>();

    private Batch(int size, Reply<List<R>> reply) {
        this.size = size;
        this.reply = reply;
    }

    /**
     * Starts the work on at least one item. The reply hears of progress whenever a chunk comes back.
     *
     * @param bytes the memory that each item takes
     * @param job makes the job for a chunk
     */
    public static <T, R> Batch<R> start(
            Pool pool, List<T> items, List<Long> bytes, Function<List<T>, Job<List<R>>> job, Reply<List<R>> reply) {
        Batch<R> batch = new Batch<>(items.size(), reply);
        int chunk = Math.min(LARGEST_CHUNK, items.size() / (pool.width() * CHUNKS_PER_WORKER) + 1);
        for (int from = 0; from < items.size(); from += chunk) {
            int first = from;
            int end = Math.min(items.size(), from + chunk);
            batch.tickets.add(pool.submit(
                    job.apply(items.subList(first, end)),
                    Collections.max(bytes.subList(first, end)),
                    Reply.of(done -> batch.gather(first, done), batch::fail)));
        }
        return batch;
    }

    /** The results of the leading items that are done. */
    public List<R> soFar() {
        return results;
    }

    @Override
    public void cancel() {
        // Last first, so that a worker set free finds nothing of this batch left to start.
        for (int i = tickets.size() - 1; i >= 0; i--) {
            tickets.get(i).cancel();
        }
    }

    private void gather(int first, List<R> chunk) {
        early.put(first, chunk);
        for (List<R> next = early.remove(results.size()); next != null; next = early.remove(results.size())) {
            results.addAll(next);
        }
        if (results.size() == size) {
            reply.done().accept(results);
        } else {
            reply.progressed().accept(results.size() / (double) size);
        }
    }

    private void fail(Refusal refusal) {
        cancel();
        reply.failed().accept(refusal);
    }
}
