package cordon.web.board;

import cordon.app.board.Edits;
import cordon.app.board.Session;
import cordon.format.BoardText;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.web.Shell;
import cordon.web.input.PasteDialog;
import cordon.work.Memory;
import cordon.work.PasteJob;
import cordon.work.Reply;
import cordon.work.Ticket;

/** The board as text. */
final class TextDialog extends PasteDialog implements View {
    private final Session session;
    private final Shell shell;
    private final BoardTab tab;

    TextDialog(Session session, Shell shell, BoardTab tab) {
        super("text", shell);
        this.session = session;
        this.shell = shell;
        this.tab = tab;
    }

    @Override
    protected String write() {
        return BoardText.write(session.desk().board());
    }

    @Override
    protected Ticket read(String text) {
        PasteJob job = new PasteJob(text, session.desk().board());
        return shell.pool().submit(job, Memory.SMALL, Reply.of(this::adopt, refusal -> refuse(text, refusal)));
    }

    private void adopt(PasteJob.Pasted pasted) {
        Board board = pasted.board();
        tab.adopt(board.arena() instanceof Graph ? Edits.onArena(board, board.arena()) : board);
        accept(pasted.notes());
    }
}
