package cordon.app.contest;

import cordon.contest.Suite;
import cordon.text.Refusal;
import cordon.work.Memory;
import cordon.work.Pool;
import cordon.work.SuiteJob;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Has a suite of tests made, one at a time. */
public final class TestMaker {
    private final Pool pool;
    private final Errand making;

    public TestMaker(Pool pool, Runnable changed) {
        this.pool = pool;
        making = new Errand(changed);
    }

    /** Hands the zip's name and bytes over when they are ready. */
    public void make(int seed, BiConsumer<String, byte[]> save) {
        making.<byte[]>start(
                reply -> pool.submit(new SuiteJob(seed), Memory.SMALL, reply),
                zip -> save.accept(Suite.name(seed) + ".zip", zip));
    }

    public void cancel() {
        making.cancel();
    }

    public boolean busy() {
        return making.busy();
    }

    public @Nullable Refusal failure() {
        return making.refusal();
    }
}
