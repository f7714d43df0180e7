package cordon.web.contest;

import cordon.app.contest.ContestSession;
import cordon.format.link.Fields;
import cordon.solve.limit.Memory;
import cordon.text.Message;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.LocalStorage;
import cordon.web.tab.Tab;
import cordon.web.tab.TabBridge;
import cordon.web.tab.TabHost;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Contest tab. It puts the views together around one session. */
public final class ContestTab implements Tab {
    private static final String ID = "contest";

    private final TabHost host;
    private final List<Runnable> views;
    private final ContestSession session;

    /** The button that led away to another tab, which has the focus again on the way back. */
    private @Nullable El departure;

    private ContestTab(TabHost host) {
        this.host = host;
        long unasked = Browser.isPhone() ? Memory.PHONE : Memory.LIMIT;
        session = new ContestSession(host.workers(), new LocalStorage(), unasked, Frames::request);
        views = List.of(
                new TextsView(session, host)::render,
                new SummaryView(session, host)::render,
                new GroupList(session)::render,
                new TallyView(session)::render,
                new DiagnosisView(session, this::leave)::render,
                new CaseList(session, this::leave)::render,
                new TestMakerView(host.workers())::render);
    }

    public static void main(String[] args) {
        TabBridge.provide(ID, ContestTab::new);
    }

    @Override
    public void render() {
        for (Runnable view : views) {
            view.run();
        }
        if (departure != null) {
            departure.focus();
            departure = null;
        }
    }

    private void leave(El button, String link) {
        host.visit(link, refusal -> refusal.ifPresentOrElse(why -> host.warn(why.reason()), () -> departure = button));
    }

    /** Inputs are far too long for a link, so it names only the tab. */
    @Override
    public String fragment() {
        return new Fields().put("tab", ID).write();
    }

    @Override
    public Message shareHint() {
        return Message.of("contest.share");
    }

    @Override
    public void open(Fields fields) {
        fields.finish();
    }

    @Override
    public boolean expectsReply() {
        return session.busy();
    }
}
