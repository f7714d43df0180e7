package cordon.web.board;

import cordon.app.board.Edits;
import cordon.app.board.Session;
import cordon.format.BoardText;
import cordon.format.link.Fields;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.Shell;
import cordon.web.dom.Browser;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.TextAreas;
import cordon.work.Memory;
import cordon.work.PasteJob;
import cordon.work.Reply;
import cordon.work.Ticket;
import org.jspecify.annotations.Nullable;

/** The board as text, to copy or to paste over. Text that cannot be read stays here, with its fault selected. */
final class TextDialog implements View {
    private final Session session;
    private final Shell shell;
    private final BoardTab tab;
    private final Dialog dialog = new Dialog("text-dialog");
    private final El area = El.id("text-area");
    private @Nullable Message status;
    private boolean faulty;
    private Ticket reading = Ticket.NONE;

    TextDialog(Session session, Shell shell, BoardTab tab) {
        this.session = session;
        this.shell = shell;
        this.tab = tab;
        El.id("text").onClick(this::open);
        El.id("text-load").onClick(() -> load(area.value()));
        El.id("text-copy")
                .onClick(() -> Browser.copy(
                        area.value(), copied -> report(Message.of(copied ? "copy.done" : "copy.byHand"), false)));
    }

    private void open() {
        area.value(BoardText.write(session.desk().board()));
        report(null, false);
        dialog.open();
        TextAreas.selectAll(area);
    }

    /** Opens pasted text: a link to any copy of Cordon, or a board. */
    void load(String text) {
        reading.cancel();
        if (!Fields.isLink(text)) {
            PasteJob job = new PasteJob(text, session.desk().board());
            reading = shell.pool().submit(job, Memory.SMALL, Reply.of(this::adopt, refusal -> refuse(text, refusal)));
            return;
        }
        try {
            shell.router().visit(text);
            dialog.close();
        } catch (Refusal refusal) {
            refuse(text, refusal);
        }
    }

    private void adopt(PasteJob.Pasted pasted) {
        dialog.close();
        Board board = pasted.board();
        tab.adopt(board.arena() instanceof Graph ? Edits.onArena(board, board.arena()) : board);
        for (Message note : pasted.notes()) {
            shell.notices().remark(note);
        }
        Frames.request();
    }

    private void refuse(String text, Refusal refusal) {
        area.value(text);
        report(refusal.reason(), true);
        dialog.open();
        if (refusal.line() > 0) {
            TextAreas.selectLine(area, refusal.line());
        }
        Frames.request();
    }

    private void report(@Nullable Message message, boolean fault) {
        status = message;
        faulty = fault;
    }

    @Override
    public void render() {
        El.id("text-status").flag("data-warning", faulty).textOrHide(status);
        area.attribute("aria-invalid", String.valueOf(faulty));
    }
}
