package cordon.app.board;

import cordon.app.Phrases;
import cordon.game.Board;
import cordon.solve.Verifier;
import cordon.text.Message;
import cordon.work.TableKey;
import cordon.work.VerifyJob;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The check of the solved table by the verifier. Its outcome lasts as long as the table does. */
public final class Verification {
    private final Analyst analyst;
    private final Inquiry<List<Verifier.Fault>> check;
    private @Nullable TableKey checked;

    Verification(Analyst analyst, Runnable replied) {
        this.analyst = analyst;
        check = new Inquiry<>(analyst, replied);
    }

    /** A check gives way when the table is needed for a line. */
    void refresh() {
        if (!Objects.equals(checked, analyst.solved()) || (running() && analyst.line() == null)) {
            check.put(null);
        }
    }

    public boolean running() {
        return check.pending();
    }

    /** Starts the check, or stops one that is under way. */
    public void toggle() {
        checked = running() ? null : analyst.solved();
        check.put(null);
        if (checked != null) {
            check.put(new VerifyJob(checked));
        } else {
            analyst.restore();
        }
    }

    /** How it is going or how it went, or null if it has not been asked for. */
    public @Nullable Message outcome(Board board) {
        List<Verifier.Fault> faults = check.answer();
        if (faults == null) {
            return running() ? Message.of("solver.verifying", (int) (check.progress() * 100)) : null;
        }
        if (faults.isEmpty()) {
            return Message.of("solver.verified");
        }
        Verifier.Fault fault = faults.get(0);
        return Message.of(
                "solver.fault",
                Phrases.position(board, fault.position()),
                Phrases.verdict(board, fault.stored()),
                Phrases.verdict(board, fault.expected()));
    }
}
