package cordon.app.contest;

import cordon.work.Batch;
import java.util.ArrayList;
import java.util.List;

/** Results in order, from batches that were stopped and the one that carries on from them. */
final class Gathered<R> {
    private final List<R> earlier = new ArrayList<>();
    private List<R> arriving = List.of();

    /** Takes further results from a batch that starts where these end. */
    Batch<R> follow(Batch<R> batch) {
        earlier.addAll(arriving);
        arriving = batch.soFar();
        return batch;
    }

    int size() {
        return earlier.size() + arriving.size();
    }

    R get(int index) {
        return index < earlier.size() ? earlier.get(index) : arriving.get(index - earlier.size());
    }
}
