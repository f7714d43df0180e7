package cordon.web.board;

import cordon.app.board.Design;
import cordon.app.board.Mode;
import cordon.app.board.Pane;
import cordon.app.board.Session;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import org.teavm.jso.dom.html.HTMLElement;

/** The panel's own tabs: it shows the pane that the session is on. */
final class PanelView implements View {
    private final Session session;
    private final Choice<Pane> panes;
    private final Choice<Design> designs;

    PanelView(Session session) {
        this.session = session;
        panes = new Choice<>("panes", Pane.values(), session::show);
        designs = new Choice<>("designs", Design.values(), session::show);
        for (El control : El.id("board-tab").all("[data-shows-board]")) {
            control.onClick(PanelView::bringBoardIntoView);
        }
    }

    /** Where the panel lies under the board, a control far down it would otherwise act unseen. */
    private static void bringBoardIntoView() {
        HTMLElement board = El.id("board").element();
        if (board.getBoundingClientRect().getTop() < -board.getClientHeight() / 3) {
            El.id("verdict-card").element().scrollIntoView();
        }
    }

    @Override
    public void render() {
        boolean playing = session.mode() == Mode.PLAY;
        panes.show(session.pane());
        designs.show(session.design());
        El.id("panes").shown(!playing);
        El.id("solver").shown(session.shows(Pane.MOVES));
        El.id("wave-bar").shown(session.shows(Pane.INSIGHT) && session.analyst().solved() != null);
        El.id("moves-pane").shown(playing || session.shows(Pane.MOVES));
        El.id("insight-pane").shown(session.shows(Pane.INSIGHT));
        El.id("rules-pane").shown(session.shows(Pane.RULES));
        El.id("design-pane").shown(session.shows(Pane.DESIGN));
        El.id("what-if-section").shown(session.shows(Design.WHAT_IF));
        El.id("search-section").shown(session.shows(Design.SEARCH));
        El.id("puzzle-section").shown(session.shows(Design.PUZZLE));
    }
}
