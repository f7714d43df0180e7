package cordon.web.learn.figure;

import cordon.app.RunningWork;
import cordon.app.learn.LearnSession;
import cordon.app.learn.Lesson;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.dom.El;
import cordon.web.tab.TabHost;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** The figure beside a lesson that has a board. It shows the parts that the lesson in view needs. */
public final class Lab {
    private final LearnSession session;
    private final El lab = El.id("lab");
    private final StepsFigure steps;
    private final FitFigure fit;
    private final WordsFigure words;
    private final OwnBoardView board;

    /** The lesson whose figure has been drawn. It stays, dimmed, while a worker takes up a change of board. */
    private @Nullable Lesson drawn;

    public Lab(LearnSession session, TabHost host) {
        this.session = session;
        steps = new StepsFigure(session);
        fit = new FitFigure(session.fitting());
        words = new WordsFigure(session);
        board = new OwnBoardView(session, host);
        El.id("lab-retry").onClick(session::retry);
    }

    /** Scrolls to the figure where it does not stand beside the text. */
    public void reveal() {
        double top = lab.element().getBoundingClientRect().getTop();
        if (top < 0 || top > Window.current().getInnerHeight() / 3.0) {
            lab.element().scrollIntoView();
        }
    }

    public void render() {
        RunningWork work = session.work();
        Refusal refusal = work.refusal();
        Message fault = refusal == null ? session.board().fault() : refusal.reason();
        boolean fitting = session.lesson() == Lesson.FIT;
        drawn = session.value() != null ? session.lesson() : fault == null && drawn == session.lesson() ? drawn : null;
        lab.attribute("aria-busy", String.valueOf(work.busy())).flag("data-blank", drawn == null);
        El.id("lab-fault").textOrHide(fault);
        El.id("lab-retry").shown(refusal != null);
        El.id("lab-progress").shown(work.progress() >= 0).progress(Math.max(0, work.progress()));
        El.id("steps").shown(!fitting && fault == null);
        El.id("fit").shown(fitting && fault == null);
        El.id("work").shown(drawn == Lesson.RELAX);
        board.render();
        if (fitting) {
            fit.render();
            words.render();
        } else {
            steps.render();
            steps.paint();
        }
        board.paint();
    }
}
