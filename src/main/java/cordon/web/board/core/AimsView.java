package cordon.web.board.core;

import cordon.app.Aims;
import cordon.app.board.core.CurrentStudy;
import cordon.format.link.Fields;
import cordon.game.Board;
import cordon.game.Side;
import cordon.web.dom.El;
import cordon.web.paint.Glyphs;
import cordon.web.paint.Surface;
import cordon.web.tab.TabHost;
import java.util.ArrayList;
import java.util.List;

/** The line above the board that says which piece is whose and what each side wants, and leads to the lessons. */
public final class AimsView implements View {
    private final CurrentStudy current;
    private final List<El> lines = El.id("aims").all("p");
    private final List<Surface> pieces = new ArrayList<>();

    public AimsView(CurrentStudy current, TabHost host) {
        this.current = current;
        for (El line : lines) {
            pieces.add(new Surface(line.find("canvas")));
        }
        El.id("aims-learn")
                .onClick(() -> host.open(new Fields().put("tab", "learn").write()));
    }

    @Override
    public void render() {
        Board board = current.board();
        for (Side side : Side.values()) {
            lines.get(side.ordinal()).find("span").text(Aims.of(board, side));
            pieces.get(side.ordinal())
                    .paint(
                            board.preset(),
                            pen -> Glyphs.piece(
                                    pen, board.preset(), side, pen.width() / 2, pen.height() / 2, pen.width()));
        }
    }
}
