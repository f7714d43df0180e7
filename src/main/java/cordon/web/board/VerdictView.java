package cordon.web.board;

import cordon.analysis.Appraisal;
import cordon.app.Phrases;
import cordon.app.board.Analyst;
import cordon.app.board.Analyst.Phase;
import cordon.app.board.Device;
import cordon.app.board.Session;
import cordon.game.Board;
import cordon.game.Ending;
import cordon.game.Position;
import cordon.text.Message;
import cordon.web.Solvers;
import cordon.web.dom.El;
import cordon.web.paint.Ink;
import cordon.work.Memory;
import org.jspecify.annotations.Nullable;

/** The verdict on the position in view, or why there is none yet. */
final class VerdictView implements View {
    private final Session session;
    private final Solvers solvers;
    private final El card = El.id("verdict-card");
    private final El headline = El.id("verdict");
    private final El detail = El.id("verdict-detail");
    private final El progress = El.id("solve-progress");
    private final El solve = El.id("solve");
    private final El cancel = El.id("solve-cancel");

    VerdictView(Session session, Solvers solvers) {
        this.session = session;
        this.solvers = solvers;
        solve.onClick(session.analyst()::solve);
        cancel.onClick(session.analyst()::cancel);
    }

    @Override
    public void render() {
        Analyst analyst = session.analyst();
        Phase phase = analyst.phase();
        Appraisal appraisal = session.appraisal();
        Board board = session.desk().board();
        if (appraisal != null) {
            show(Ink.of(appraisal.value()), Phrases.verdict(board, appraisal.value()), situation(board, appraisal));
        } else {
            showWithoutValue(analyst, board);
        }
        boolean waiting = appraisal == null && phase != Phase.UNFINISHED && !offersSolve(phase);
        card.attribute("aria-busy", String.valueOf(waiting));
        progress.shown(analyst.progress() >= 0).progress(Math.max(0, analyst.progress()));
        cancel.shown(analyst.progress() >= 0);
        solve.shown(offersSolve(phase) && !analyst.pastLimit());
        solve.text(Message.of(phase == Phase.FAILED ? "verdict.retry" : "verdict.solve"));
    }

    private static boolean offersSolve(Phase phase) {
        return phase == Phase.ASKING || phase == Phase.CANCELLED || phase == Phase.FAILED;
    }

    private void showWithoutValue(Analyst analyst, Board board) {
        switch (analyst.phase()) {
            case UNFINISHED -> show(Ink.PLAIN, Message.of("verdict.unfinished"), Phrases.missing(board));
            case ASKING -> show(Ink.PLAIN, Message.of("verdict.large"), size(analyst));
            case CANCELLED -> show(Ink.PLAIN, Message.of("verdict.cancelled"), size(analyst));
            case FAILED ->
                show(
                        Ink.PLAIN,
                        Message.of(analyst.pastLimit() ? "verdict.tooLarge" : "verdict.failed"),
                        analyst.failure());
            case SIZING, SOLVING, SOLVED ->
                show(Ink.PLAIN, Message.of("verdict.solving"), analyst.progress() >= 0 ? size(analyst) : null);
        }
    }

    private Message size(Analyst analyst) {
        int seconds = (int) new Device(solvers.wasm(), false).seconds(analyst.cost(), analyst.method()) + 1;
        return Message.of(
                "verdict.size",
                analyst.cost().positions(),
                Memory.size(analyst.cost().bytes()),
                seconds);
    }

    private Message situation(Board board, Appraisal appraisal) {
        Position position = session.desk().study().position();
        Ending ending = session.game().ending(position);
        if (ending != null) {
            return Phrases.ending(board, position, ending);
        }
        return Message.of(
                appraisal.value().decided() ? "verdict.turn" : "verdict.endless",
                board.preset().player(position.turn()));
    }

    private void show(Ink ink, Message head, @Nullable Message more) {
        card.attribute("data-ink", ink.id());
        headline.text(head);
        detail.textOrHide(more);
    }
}
