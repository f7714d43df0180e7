package cordon.web.board;

import cordon.app.board.CopCount;
import cordon.app.board.Mode;
import cordon.app.board.Session;
import cordon.game.Board;
import cordon.game.Study;
import cordon.text.Message;
import cordon.web.Shell;
import cordon.web.dom.El;

/** The cop number of the arena in view, with its game to watch or to play as the robber. */
final class CopView implements View {
    private final CopCount cops;

    CopView(Session session, Shell shell, BoardTab tab, LineBar line) {
        cops = session.copCount();
        El.id("cops-find").onClick(cops::toggle);
        El.id("cops-watch").onClick(() -> {
            Board game = cops.game();
            if (game != null) {
                tab.show(Study.of(game), Mode.ANALYSE);
                line.playSoon();
            }
        });
        El.id("cops-play").onClick(() -> shell.router().visit(tab, cops::playRobber));
    }

    @Override
    public void render() {
        El.id("cops-section").shown(cops.offered());
        El.id("cops-report").textOrHide(cops.report());
        El.id("cops-find").shown(cops.canStart()).text(Message.of(cops.running() ? "cancel" : "cops.find"));
        El.id("cops-game").shown(cops.game() != null);
    }
}
