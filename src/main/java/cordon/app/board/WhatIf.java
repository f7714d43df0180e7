package cordon.app.board;

import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Value;
import cordon.solve.Method;
import cordon.text.Message;
import cordon.work.Batch;
import cordon.work.Reply;
import cordon.work.VerdictsJob;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What toggling each cell's wall would do to the verdict on the board. Results arrive a few at a time. */
public final class WhatIf {
    /** The verdict with the wall on one cell toggled. */
    public record Outcome(int cell, Value value) {}

    private final Session session;
    private final Surroundings around;
    private @Nullable Board board;
    private final List<Integer> cells = new ArrayList<>();
    private @Nullable Batch<Value> batch;
    private @Nullable Message failure;

    WhatIf(Session session, Surroundings around) {
        this.session = session;
        this.around = around;
    }

    void refresh(boolean inView) {
        Board current = session.desk().board();
        boolean possible = inView
                && session.analyst().solved() != null
                && current.arena() instanceof Grid
                && !session.desk().inStroke();
        if (possible && current.equals(board)) {
            return;
        }
        stop();
        board = possible ? current : null;
        cells.clear();
        for (int cell = 0; possible && cell < current.arena().size(); cell++) {
            if (!Edits.withWall(current, cell, !current.arena().isWall(cell)).equals(current)) {
                cells.add(cell);
            }
        }
        if (seconds() <= Device.PATIENCE_SECONDS) {
            start();
        }
    }

    /** A rough guess at how long all the cells take. */
    public double seconds() {
        // A verdict costs about half of a whole table.
        return around.device().get().seconds(session.analyst().cost(), Method.BITS)
                / 2
                * cells.size()
                / around.pool().width();
    }

    /** Whether it waits for {@link #start}, because it would take long or was stopped. */
    public boolean waiting() {
        return batch == null && !cells.isEmpty();
    }

    public void start() {
        Board base = board;
        if (base == null || !waiting()) {
            return;
        }
        List<Board> variants = new ArrayList<>();
        for (int cell : cells) {
            variants.add(Edits.withWall(base, cell, !base.arena().isWall(cell)));
        }
        failure = null;
        Reply<List<Value>> reply = new Reply<>(
                values -> around.changed().run(),
                refusal -> {
                    stop();
                    failure = refusal.reason();
                    around.changed().run();
                },
                share -> around.changed().run());
        batch = Batch.start(
                around.pool(),
                variants,
                Collections.nCopies(cells.size(), session.analyst().bytesForVariants()),
                VerdictsJob::new,
                reply);
    }

    public void stop() {
        if (batch != null) {
            batch.cancel();
        }
        batch = null;
        failure = null;
    }

    public List<Outcome> outcomes() {
        List<Outcome> outcomes = new ArrayList<>();
        for (Value value : batch == null ? List.<Value>of() : batch.soFar()) {
            outcomes.add(new Outcome(cells.get(outcomes.size()), value));
        }
        return outcomes;
    }

    /** How many cells there are to try. */
    public int size() {
        return cells.size();
    }

    public @Nullable Message failure() {
        return failure;
    }
}
