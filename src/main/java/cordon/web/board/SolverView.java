package cordon.web.board;

import cordon.app.Phrases;
import cordon.app.board.Analyst;
import cordon.app.board.Session;
import cordon.solve.Method;
import cordon.text.Message;
import cordon.web.Solvers;
import cordon.web.dom.El;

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
        verify.onClick(session.verification()::toggle);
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
        verify.enabled(solved).text(Message.of(session.verification().running() ? "cancel" : "solver.verify"));
        verified.textOrHide(session.verification().outcome(session.desk().board()));
    }
}
