package cordon.web.token;

import cordon.app.token.Easel;
import cordon.app.token.TokenHand;
import cordon.app.token.TokenSession;
import cordon.format.link.Fields;
import cordon.format.link.SketchLink;
import cordon.game.Places;
import cordon.token.Sketch;
import cordon.web.Layout;
import cordon.web.Shell;
import cordon.web.Tab;
import cordon.web.dom.Frames;
import cordon.web.dom.LocalStorage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Graph game tab. It puts the views together around one session. */
public final class TokenTab implements Tab {

    private final Shell shell;
    private final TokenSession session;
    private final Layout layout = new Layout();
    private final List<Runnable> views;

    public TokenTab(Shell shell) {
        this.shell = shell;
        session = new TokenSession(new LocalStorage(), shell.notices()::warn, Frames::after);
        TokenHand hand = new TokenHand(session);
        InputDialog input = new InputDialog(session.easel(), shell);
        views = List.of(
                new Toolbars(session, hand, input, () -> shell.router().active() == this)::render,
                new VerdictCard(session)::render,
                new Panel(session)::render,
                new StepsView(session)::render,
                new GraphView(session, hand)::render,
                input::render);
    }

    /** Brings the tab into view with a game, as a new history entry. */
    public void show(Sketch sketch) {
        shell.router().visit(this, () -> session.easel().open(sketch));
    }

    @Override
    public String id() {
        return SketchLink.TAB;
    }

    @Override
    public void render() {
        layOut(session.easel());
        for (Runnable view : views) {
            view.run();
        }
    }

    private void layOut(Easel easel) {
        Sketch sketch = easel.sketch();
        if (!sketch.places().isUnplaced()) {
            return;
        }
        layout.start(sketch, sketch.places().size(), () -> ends(sketch), places -> {
            // Weights want long edges, but a larger graph must pack closer for its vertices to be seen.
            double spread = Math.max(0.85, Math.min(1.5, 4 / Math.sqrt(places.size())));
            List<Places.Point> points = new ArrayList<>();
            for (int vertex = 0; vertex < places.size(); vertex++) {
                points.add(Places.Point.at(places.x(vertex) * spread, places.y(vertex) * spread));
            }
            easel.settle(sketch, Places.of(points));
        });
    }

    private static int[] ends(Sketch sketch) {
        int[] ends = new int[2 * sketch.arcs().size()];
        for (int edge = 0; edge < sketch.arcs().size(); edge++) {
            ends[2 * edge] = sketch.arcs().get(edge).from();
            ends[2 * edge + 1] = sketch.arcs().get(edge).to();
        }
        return ends;
    }

    @Override
    public @Nullable String fragment() {
        return session.easel().inStroke()
                ? null
                : SketchLink.write(session.easel().sketch());
    }

    @Override
    public void open(Fields fields) {
        session.easel().open(SketchLink.read(fields));
    }
}
