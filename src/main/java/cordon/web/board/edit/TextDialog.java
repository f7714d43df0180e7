package cordon.web.board.edit;

import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Edits;
import cordon.app.board.core.Navigation;
import cordon.app.workspace.Origin;
import cordon.format.BoardText;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.solve.limit.Memory;
import cordon.text.Message;
import cordon.web.board.core.View;
import cordon.web.input.PasteDialog;
import cordon.web.tab.TabHost;
import cordon.work.Ticket;
import cordon.work.Workers;
import cordon.work.job.board.PasteJob;
import java.util.List;

/** The board as text. */
public final class TextDialog extends PasteDialog implements View {

    private final CurrentStudy current;
    private final Navigation navigation;
    private final Workers workers;

    public TextDialog(CurrentStudy current, Navigation navigation, Workers workers, TabHost host) {
        super("text", host);
        this.current = current;
        this.navigation = navigation;
        this.workers = workers;
    }

    @Override
    protected String write() {
        return BoardText.write(current.board());
    }

    @Override
    protected Ticket read(String text) {
        PasteJob job = new PasteJob(text, current.board());
        return workers.submit(job, Memory.SMALL, reply(text, this::adopt));
    }

    private List<Message> adopt(PasteJob.Pasted pasted) {
        Board board = pasted.board();
        navigation.replace(board.arena() instanceof Graph ? Edits.onArena(board, board.arena()) : board, Origin.USER);
        return pasted.notes();
    }
}
