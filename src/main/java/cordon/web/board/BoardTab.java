package cordon.web.board;

import cordon.app.board.Device;
import cordon.app.board.Session;
import cordon.app.board.Session.Mode;
import cordon.app.board.Shelf;
import cordon.format.link.Fields;
import cordon.format.link.StudyLink;
import cordon.game.Study;
import cordon.web.Shell;
import cordon.web.Tab;
import cordon.web.dom.Browser;
import cordon.web.dom.Frames;
import cordon.web.dom.LocalStorage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Board tab: it puts the views together around one session. */
public final class BoardTab implements Tab {
    private static final String PHONE = "(pointer: coarse)";

    private final Shell shell;
    private final Session session;
    private final List<View> views;
    private @Nullable Study linked;
    private String link = "";

    public BoardTab(Shell shell) {
        this.shell = shell;
        session = new Session(
                shell.pool(),
                new Shelf(new LocalStorage(), refusal -> shell.notices().warn(refusal.reason())),
                () -> new Device(shell.solvers().wasm(), Browser.matches(PHONE)),
                Frames::request,
                shell.notices()::remark);
        TextDialog text = new TextDialog(session, shell, this);
        views = List.of(
                new GameBar(session, this),
                new VerdictView(session, shell.solvers()),
                new EditBar(session),
                new LineBar(session),
                new MoveList(session),
                new LineList(session),
                new SolverView(session, shell.solvers()),
                new BoardView(session),
                new LibraryDialog(session, this),
                text);
        new Shortcuts(session, text, () -> shell.router().active() == this);
    }

    /** Starts the analysis, once it is known which board the page opens on. */
    public void start() {
        session.refresh();
    }

    /** Brings the tab into view with a study, as a new history entry. */
    public void show(Study study, Mode mode) {
        shell.router().visit(this, () -> session.open(study, mode));
    }

    @Override
    public String id() {
        return "board";
    }

    @Override
    public void render() {
        for (View view : views) {
            view.render();
        }
    }

    @Override
    public @Nullable String fragment() {
        if (session.desk().inStroke()) {
            return null;
        }
        Study study = session.desk().study();
        if (!study.equals(linked)) {
            linked = study;
            link = StudyLink.write(study);
        }
        return link;
    }

    @Override
    public void open(Fields fields) {
        Study study = StudyLink.read(fields);
        // The user's own latest board, as after a reload, stays in the mode that it started in.
        if (!study.equals(session.desk().study())) {
            session.open(study, Mode.ANALYSE);
        }
    }

    @Override
    public boolean expectsReply() {
        return session.analyst().expectsReply();
    }
}
