package cordon.web.contest;

import cordon.app.contest.Workbench;
import cordon.format.link.Fields;
import cordon.game.Study;
import cordon.text.Message;
import cordon.token.Sketch;
import cordon.web.Shell;
import cordon.web.Tab;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.LocalStorage;
import cordon.work.Memory;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The Contest tab. It puts the views together around one workbench. */
public final class ContestTab implements Tab {
    private final Consumer<Study> analyse;
    private final Consumer<Sketch> draw;
    private final List<Runnable> views;
    private final Workbench bench;

    /** The button that led away to another tab, which has the focus again on the way back. */
    private @Nullable El departure;

    /** {@code analyse} opens a study, and {@code draw} a token game, as a new history entry. */
    public ContestTab(Shell shell, Consumer<Study> analyse, Consumer<Sketch> draw) {
        this.analyse = analyse;
        this.draw = draw;
        long unasked = Browser.isPhone() ? Memory.PHONE : Memory.LIMIT;
        bench = new Workbench(shell.pool(), new LocalStorage(), unasked, Frames::request);
        views = List.of(
                new PapersView(bench, shell.notices())::render,
                new SummaryView(bench, shell.notices())::render,
                new GroupList(bench)::render,
                new TallyView(bench)::render,
                new DiagnosisView(bench, this::leave)::render,
                new CaseList(bench, this::leave, this::leaveForToken)::render,
                new TestMakerView(shell.pool())::render);
    }

    @Override
    public String id() {
        return "contest";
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

    private void leaveForToken(El button, Sketch sketch) {
        departure = button;
        draw.accept(sketch);
    }

    private void leave(El button, Study study) {
        departure = button;
        analyse.accept(study);
    }

    /** Inputs are far too long for a link, so it names only the tab. */
    @Override
    public String fragment() {
        return new Fields().put("tab", id()).write();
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
        return bench.busy();
    }
}
