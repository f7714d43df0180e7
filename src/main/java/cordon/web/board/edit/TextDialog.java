package cordon.web.board.edit;

import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Edits;
import cordon.format.BoardText;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.solve.limit.Memory;
import cordon.web.board.core.HistorySteps;
import cordon.web.board.core.View;
import cordon.web.input.PasteDialog;
import cordon.web.tab.TabHost;
import cordon.work.Reply;
import cordon.work.Ticket;
import cordon.work.Workers;
import cordon.work.job.board.PasteJob;

/** The board as text. */
public final class TextDialog extends PasteDialog implements View {

    private final CurrentStudy current;
    private final HistorySteps history;
    private final Workers workers;

    public TextDialog(CurrentStudy current, HistorySteps history, Workers workers, TabHost host) {
        super("text", host);
        this.current = current;
        this.history = history;
        this.workers = workers;
    }

    @Override
    protected String write() {
        return BoardText.write(current.board());
    }

    @Override
    protected Ticket read(String text) {
        PasteJob job = new PasteJob(text, current.board());
        return workers.submit(job, Memory.SMALL, Reply.of(this::adopt, refusal -> refuse(text, refusal)));
    }

    private void adopt(PasteJob.Pasted pasted) {
        Board board = pasted.board();
        history.adopt(board.arena() instanceof Graph ? Edits.onArena(board, board.arena()) : board);
        accept(pasted.notes());
    }
}
