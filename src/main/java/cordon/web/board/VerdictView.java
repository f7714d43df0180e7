package cordon.web.board;

import cordon.app.board.Analyst;
import cordon.app.board.Analyst.Phase;
import cordon.app.board.Headline;
import cordon.app.board.Session;
import cordon.game.Value;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.paint.Ink;

/** The card with the verdict, and the controls of a solve that takes long. */
final class VerdictView implements View {
    private final Session session;
    private final El card = El.id("verdict-card");
    private final El solve = El.id("solve");
    private final El cancel = El.id("solve-cancel");

    VerdictView(Session session) {
        this.session = session;
        solve.onClick(session.analyst()::solve);
        cancel.onClick(session.analyst()::cancel);
    }

    @Override
    public void render() {
        Headline headline = Headline.of(session);
        Value value = headline.value();
        card.attribute(
                "data-ink",
                value == null
                        ? null
                        : Ink.of(session.desk().board().rules(), value).id());
        El.id("verdict").text(headline.title());
        El.id("verdict-detail").textOrHide(headline.detail());

        Analyst analyst = session.analyst();
        Phase phase = analyst.phase();
        boolean stopped = phase == Phase.ASKING || phase == Phase.CANCELLED || phase == Phase.FAILED;
        card.attribute("aria-busy", String.valueOf(analyst.line() == null && phase != Phase.UNFINISHED && !stopped));
        El.id("solve-progress").shown(analyst.progress() >= 0).progress(Math.max(0, analyst.progress()));
        cancel.shown(analyst.progress() >= 0);
        solve.shown(stopped && !analyst.pastLimit())
                .text(Message.of(phase == Phase.FAILED ? "verdict.retry" : "verdict.solve"));
    }
}
