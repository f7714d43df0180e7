package cordon.web.contest;

import cordon.app.contest.ContestSession;
import cordon.app.contest.ContestWork;
import cordon.app.workspace.OpenItem;
import cordon.format.link.Fields;
import cordon.solve.limit.Memory;
import cordon.text.Message;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.tab.Tab;
import cordon.web.tab.TabHost;
import cordon.web.workspace.BrowserWorkspace;
import cordon.web.workspace.SavedList;
import cordon.web.workspace.UndoControls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Contest tab. It puts the views together around one session. */
public final class ContestTab implements Tab {
    public static final String ID = "contest";

    private final TabHost host;
    private final List<Runnable> views;
    private final ContestSession session;

    /** The button that led away to another tab, which has the focus again on the way back. */
    private @Nullable El departure;

    public ContestTab(TabHost host) {
        this.host = host;
        long unasked = Browser.isPhone() ? Memory.PHONE : Memory.LIMIT;
        session = new ContestSession(host.workers(), BrowserWorkspace.open(host::warn), unasked, Frames::request);
        OpenItem<ContestWork> item = session.item();
        BrowserWorkspace.watch(item);
        views = List.of(
                new UndoControls("contest-", item, host, item::undo, item::redo)::render,
                new SavedList<>("contest-saved", item, ContestCard::of, item::open)::render,
                new TextsView(session, host)::render,
                new SummaryView(session, host)::render,
                new GroupList(session)::render,
                new DiagnosisView(session, this::leave)::render,
                new CaseList(session, this::leave)::render,
                new TestMakerView(session, host.workers())::render);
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
    public void open(Fields fields, @Nullable String itemId) {
        fields.finish();
        if (itemId != null) {
            session.returnTo(itemId);
        }
    }

    @Override
    public String itemId() {
        return session.item().id();
    }

    @Override
    public int openings() {
        return session.item().openings();
    }

    @Override
    public boolean expectsReply() {
        return session.busy();
    }
}
