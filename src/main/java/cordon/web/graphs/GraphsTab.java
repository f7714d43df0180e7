package cordon.web.graphs;

import cordon.app.graphs.GraphsSession;
import cordon.app.graphs.GraphsWork;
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
import cordon.web.workspace.Card;
import cordon.web.workspace.SavedList;
import cordon.web.workspace.UndoControls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Graphs tab. It puts the views together around one session. */
public final class GraphsTab implements Tab {
    private final TabHost host;
    private final GraphsSession session;
    private final List<Runnable> views;
    /** The button that led away to the board, which has the focus again on the way back. */
    private @Nullable El departure;

    public GraphsTab(TabHost host) {
        this.host = host;
        long unasked = Browser.isPhone() ? Memory.PHONE : Memory.LIMIT;
        session = new GraphsSession(host.workers(), BrowserWorkspace.open(host::warn), unasked, Frames::request);
        OpenItem<GraphsWork> item = session.item();
        BrowserWorkspace.watch(item);
        views = List.of(
                new UndoControls("graphs-", item, host, item::undo, item::redo)::render,
                new SavedList<>("graphs-saved", item, GraphsTab::card, item::open)::render,
                new GraphsInput(session, host)::render,
                new ProgressView(session)::render,
                new TallyView(session)::render,
                new TableHead(session)::render,
                new SaveView(session)::render,
                new TableBody(session, this::leave)::render);
    }

    private static Card card(GraphsWork work) {
        Message title = work.problem().rules().numberName(false);
        return new Card(
                work.name().isEmpty() ? title : Message.of("graphs.saved.file", work.name(), title),
                Message.of("saved.characters", work.text().length()),
                Card.firstLines(work.text()));
    }

    @Override
    public void render() {
        if (session.advance()) {
            Frames.request();
        }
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

    @Override
    public String fragment() {
        return new Fields().put("tab", GraphsWork.TAB).write();
    }

    @Override
    public Message shareHint() {
        return Message.of("graphs.share");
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
        return session.busy() && session.table() == null;
    }
}
