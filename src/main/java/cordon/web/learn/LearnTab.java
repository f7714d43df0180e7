package cordon.web.learn;

import cordon.analysis.steps.Action;
import cordon.app.learn.LearnSession;
import cordon.app.learn.Lesson;
import cordon.app.learn.LessonLink;
import cordon.format.link.Fields;
import cordon.text.Message;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.input.Shortcuts;
import cordon.web.learn.figure.Lab;
import cordon.web.learn.text.Prose;
import cordon.web.learn.token.TokenLesson;
import cordon.web.tab.Tab;
import cordon.web.tab.TabHost;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** The Learn tab. It turns the lessons, and leaves the last of them to {@link TokenLesson}. */
public final class LearnTab implements Tab {
    private final TabHost host;
    private final LearnSession session;
    private final El tab = El.id("learn-tab");
    private final List<El> parts = tab.all("[data-lesson]");
    private final Prose prose = new Prose(tab);
    private final Choice<Lesson> lessons;
    private final Lab lab;
    private final TokenLesson token;

    /** Whether a link has just named a step or a board, which the next redraw is to bring into view. */
    private boolean linkedToFigure;

    public LearnTab(TabHost host) {
        this.host = host;
        session = new LearnSession(host.workers(), this::later, Frames::request);
        lessons = new Choice<>("lessons", Lesson.values(), this::turnTo);
        lab = new Lab(session, host);
        token = new TokenLesson(new LessonHost(host, this::showsToken));
        for (El button : tab.all(".next-lesson")) {
            button.onClick(() -> {
                turnTo(Lesson.values()[session.lesson().number()]);
                lessons.button(session.lesson()).focus();
            });
        }
        for (Action action : Action.values()) {
            for (El button : tab.all("[data-shows=" + action.name() + "]")) {
                button.onClick(() -> report(session.cursor().goToNext(action)));
            }
        }
        El.id("show-draw").onClick(() -> report(session.showDraw()));
        new Shortcuts(host::inView, this::step);
    }

    /** Playing stops once the tab is out of view. */
    private void later(int millis, Runnable command) {
        Frames.after(millis, host.inView() ? command : session::pause);
    }

    private void turnTo(Lesson lesson) {
        session.turnTo(lesson);
        Window.current().scrollTo(0, 0);
    }

    private void report(boolean found) {
        if (found || session.value() == null) {
            lab.reveal();
        } else {
            host.remark(Message.of("learn.neverHappens"));
        }
    }

    private boolean step(int steps) {
        boolean stepping = session.lesson().algorithm() != null;
        if (stepping) {
            session.cursor().move(steps);
        }
        return stepping;
    }

    private boolean showsToken() {
        return session.lesson() == Lesson.TOKEN;
    }

    @Override
    public void render() {
        session.refresh();
        prose.render();
        lessons.show(session.lesson());
        for (El part : parts) {
            part.shown(part.attribute("data-lesson").equals(session.lesson().name()));
        }
        El.id("lesson").shown(!showsToken());
        if (showsToken()) {
            token.render();
        } else {
            lab.render();
            if (linkedToFigure) {
                lab.reveal();
            }
        }
        linkedToFigure = false;
    }

    @Override
    public @Nullable String fragment() {
        return showsToken() ? token.fragment() : session.link().write();
    }

    @Override
    public String itemId() {
        return showsToken() ? token.itemId() : "";
    }

    @Override
    public int openings() {
        return session.openings() + token.openings();
    }

    @Override
    public void open(Fields fields, @Nullable String itemId) {
        // An arena has vertices too, but comes with a game.
        if (fields.has("vertices") && !fields.has("game")) {
            token.open(fields, itemId);
            session.turnTo(Lesson.TOKEN);
        } else {
            LessonLink link = LessonLink.read(fields);
            session.open(link);
            linkedToFigure = itemId == null && (link.step() > 0 || link.board() != null);
        }
    }

    @Override
    public boolean expectsReply() {
        return !showsToken() && session.work().busy();
    }
}
