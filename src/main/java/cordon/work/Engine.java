package cordon.work;

import cordon.contest.Referee;
import cordon.solve.Method;
import cordon.solve.Progress;
import cordon.solve.Solver;
import cordon.solve.Table;
import cordon.text.Refusal;
import cordon.work.wire.Packet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A worker's side of the conversation: it runs one job at a time and posts what comes of it. */
public final class Engine {
    /** A job shorter than this reports nothing, and so is never worth stopping. */
    private static final double REPORT_MILLIS = 100;

    private final List<JobType<?, ?>> jobs;
    private final Consumer<Packet> post;
    private final DoubleSupplier clock;
    private final @Nullable Solver[] solvers = new Solver[Method.values().length];
    private double lastReport;
    private @Nullable Kept kept;

    /** The table that this worker keeps, and how long it took to solve. */
    public record Kept(TableKey key, Table table, long micros) {}

    /**
     * Makes an engine for some types of job.
     *
     * @param clock counts milliseconds from any origin
     */
    public Engine(List<JobType<?, ?>> jobs, Consumer<Packet> post, DoubleSupplier clock) {
        this.jobs = jobs;
        this.post = post;
        this.clock = clock;
    }

    public void serve(Packet request) {
        lastReport = millis();
        Packet reply;
        try {
            reply = run(Protocol.readRequest(request, jobs));
        } catch (Refusal refusal) {
            reply = Protocol.refused(refusal);
        }
        post.accept(reply);
    }

    /** Runs a job that nobody waits for, and posts nothing. The table that is kept stays. */
    public void practise(Job<?> job) {
        Kept before = kept;
        lastReport = Double.MAX_VALUE;
        run(job);
        kept = before;
    }

    private <R> Packet run(Job<R> job) {
        return Protocol.done(job, job.run(this));
    }

    /** This worker's solver for a method, which keeps its scratch memory from job to job. */
    public Solver solver(Method method) {
        Solver solver = solvers[method.ordinal()];
        if (solver == null) {
            solver = method.solver();
            solvers[method.ordinal()] = solver;
        }
        return solver;
    }

    /** The table for a key, solved now unless it is the one already kept. */
    public Kept keep(TableKey key) {
        if (kept == null || !kept.key().equals(key)) {
            // Let go of the old table first, so that two never take memory together.
            kept = null;
            double start = millis();
            Table table = solver(key.method()).solve(key.game(), progress(0, 1));
            kept = new Kept(key, table, (long) ((millis() - start) * 1000));
        }
        return kept;
    }

    /** Reports on one of a job's equal parts. */
    public Progress progress(int part, int parts) {
        return share -> {
            if (millis() - lastReport >= REPORT_MILLIS) {
                lastReport = millis();
                post.accept(Protocol.progress((part + share) / parts));
            }
        };
    }

    /** For jobs that solve many boards and cannot tell how many. */
    public Referee referee() {
        return new Referee(solver(Method.BITS), progress(0, 1));
    }

    private double millis() {
        return clock.getAsDouble();
    }
}
