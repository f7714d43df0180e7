package cordon.web.token;

import cordon.app.token.Easel;
import cordon.format.TokenText;
import cordon.token.Sketch;
import cordon.web.Shell;
import cordon.web.input.PasteDialog;
import cordon.work.Memory;
import cordon.work.Reply;
import cordon.work.Ticket;
import cordon.work.TokenPasteJob;

/** The game as the judge's input, to copy or to paste over. */
final class InputDialog extends PasteDialog {
    private final Easel easel;
    private final Shell shell;

    InputDialog(Easel easel, Shell shell) {
        super("token-text", shell);
        this.easel = easel;
        this.shell = shell;
    }

    @Override
    protected String write() {
        return TokenText.write(easel.sketch().game());
    }

    @Override
    protected Ticket read(String text) {
        Reply<TokenPasteJob.Pasted> reply = Reply.of(
                pasted -> {
                    easel.edit(Sketch.of(pasted.game()));
                    accept(pasted.notes());
                },
                refusal -> refuse(text, refusal));
        return shell.pool().submit(new TokenPasteJob(text, easel.sketch().payoff()), Memory.SMALL, reply);
    }
}
