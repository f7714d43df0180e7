package cordon.web.board;

import cordon.app.Phrases;
import cordon.app.board.Analyst;
import cordon.app.board.Inquiry;
import cordon.app.board.Session;
import cordon.game.Board;
import cordon.solve.Method;
import cordon.solve.Verifier.Fault;
import cordon.text.Message;
import cordon.web.Solvers;
import cordon.web.dom.El;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The foot of the panel: the method, what it solved and how fast, and the check of its table. */
final class SolverView implements View {
    private final Session session;
    private final Solvers solvers;
    private final El method = El.id("method");
    private final El stats = El.id("stats");
    private final El verify = El.id("verify");
    private final El verified = El.id("verified");

    SolverView(Session session, Solvers solvers) {
        this.session = session;
        this.solvers = solvers;
        method.onChange(id -> {
            for (Method candidate : Method.values()) {
                if (candidate.id().equals(id)) {
                    session.choose(candidate);
                }
            }
        });
        verify.onClick(session::toggleVerification);
    }

    @Override
    public void render() {
        Analyst analyst = session.analyst();
        boolean solved = analyst.solved() != null;
        Message build = Message.of(solvers.wasm() ? "solver.wasm" : "solver.script");
        method.value(analyst.method().id());
        if (solved) {
            stats.text(
                    Message.of("solver.stats", analyst.cost().positions(), Phrases.duration(analyst.micros()), build));
        } else {
            stats.text("");
        }
        Inquiry<List<Fault>> check = session.verification();
        verify.enabled(solved).text(Message.of(check.pending() ? "cancel" : "solver.verify"));
        verified.textOrHide(outcome(check));
    }

    private @Nullable Message outcome(Inquiry<List<Fault>> check) {
        List<Fault> faults = check.answer();
        if (faults == null) {
            return check.pending() ? Message.of("solver.verifying", (int) (check.progress() * 100)) : check.failure();
        }
        if (faults.isEmpty()) {
            return Message.of("solver.verified");
        }
        Board board = session.desk().board();
        Fault fault = faults.get(0);
        return Message.of(
                "solver.fault",
                Phrases.position(board, fault.position()),
                Phrases.verdict(board, fault.stored()),
                Phrases.verdict(board, fault.expected()));
    }
}
