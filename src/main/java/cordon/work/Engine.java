package cordon.work;

import cordon.contest.Referee;
import cordon.format.BoardFormat;
import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.solve.Method;
import cordon.solve.Progress;
import cordon.solve.Solver;
import cordon.solve.Table;
import cordon.text.Refusal;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.Packet;
import cordon.work.wire.TextCodecs;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A worker's side of the conversation: it runs one job at a time and posts what comes of it. */
public final class Engine {
    /** A job shorter than this reports nothing, and so is never worth stopping. */
    private static final double REPORT_MILLIS = 100;

    private final Consumer<Packet> post;
    private final DoubleSupplier clock;
    private final @Nullable Solver[] solvers = new Solver[Method.values().length];
    private double lastReport;
    private @Nullable Kept kept;

    /** The table that this worker keeps, and how long it took to solve. */
    record Kept(TableKey key, Table table, long micros) {}

    /** The clock counts milliseconds from any origin. */
    public Engine(Consumer<Packet> post, DoubleSupplier clock) {
        this.post = post;
        this.clock = clock;
    }

    /** Solves boards of its own, so that the browser compiles and optimises that code before anyone waits for it. */
    public void warmUp() {
        // Nobody waits for it, so it must report no progress.
        lastReport = Double.MAX_VALUE;
        if (kept == null) {
            Board small = openBoard(4);
            run(new LineJob(TableKey.of(small, Method.BITS), small.start(), List.of()));
        }
        String file = BoardFormat.P9169.write(List.of(openBoard(10)));
        run(new ShareJob<>(new ReadJob(BoardFormat.P9169, file, Method.BITS, false), 0, 1, VerdictsJob::new));
    }

    /** A square with no walls, the runner in the middle of its last row and the guards apart in its first. */
    static Board openBoard(int side) {
        int runner = side * side - side / 2 - 1;
        return Board.of(Preset.PAWN, Grid.empty(side, side), runner, List.of(side / 4, side - 1 - side / 4));
    }

    public void serve(Packet request) {
        lastReport = millis();
        In in = new In(request);
        Out reply;
        try {
            reply = run(in.choice(JobKind.values()).read(in));
        } catch (Refusal refusal) {
            reply = new Out().choice(Status.REFUSED).put(TextCodecs.REFUSAL, refusal);
        }
        post.accept(reply.packet());
    }

    private <R> Out run(Job<R> job) {
        return new Out().choice(Status.DONE).put(job.result(), job.run(this));
    }

    /** This worker's solver for a method, which keeps its scratch memory from job to job. */
    Solver solver(Method method) {
        Solver solver = solvers[method.ordinal()];
        if (solver == null) {
            solver = method.solver();
            solvers[method.ordinal()] = solver;
        }
        return solver;
    }

    /** The table for a key, solved now unless it is the one already kept. */
    Kept keep(TableKey key) {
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
    Progress progress(int part, int parts) {
        return share -> {
            if (millis() - lastReport >= REPORT_MILLIS) {
                lastReport = millis();
                int done = (int) ((part + share) / parts * Status.PROGRESS_PARTS);
                post.accept(new Out().choice(Status.PROGRESS).number(done).packet());
            }
        };
    }

    /** For the contest workbench, whose jobs solve many boards and cannot tell how many. */
    Referee referee() {
        return new Referee(solver(Method.BITS), progress(0, 1));
    }

    double millis() {
        return clock.getAsDouble();
    }
}
