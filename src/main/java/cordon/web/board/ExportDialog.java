package cordon.web.board;

import cordon.app.board.Headline;
import cordon.app.board.Session;
import cordon.app.board.Transcript;
import cordon.game.Study;
import cordon.text.Message;
import cordon.web.dom.Browser;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import cordon.web.dom.Wording;
import cordon.web.overlay.Overlay;
import cordon.web.paint.Scene;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.function.JSConsumer;

/** Exports what is in view: the board with its overlay as a picture, and the line as text. */
final class ExportDialog implements View {
    private final Session session;
    private final Dialog dialog = new Dialog("export-dialog");
    private final HTMLCanvasElement picture =
            (HTMLCanvasElement) El.id("export-picture").element();
    private final El text = El.id("export-text");
    private final El status = El.id("export-status");
    private @Nullable Slide painted;

    ExportDialog(Session session) {
        this.session = session;
        El.id("export").onClick(() -> {
            status.text("");
            painted = null;
            dialog.open();
        });
        El.id("export-png").onClick(() -> toPng(picture, blob -> Browser.download("cordon.png", "image/png", blob)));
        El.id("export-save")
                .onClick(() -> Browser.download("cordon.txt", "text/plain", JSString.valueOf(text.value())));
        El.id("export-copy")
                .onClick(() -> Browser.copy(
                        text.value(), copied -> status.text(Message.of(copied ? "copy.done" : "copy.byHand"))));
    }

    @Override
    public void render() {
        if (!dialog.isOpen()) {
            return;
        }
        Study study = session.desk().study();
        Overlay overlay = Overlay.of(session);
        Scene scene =
                new Scene(study.board(), Scene.piecesOf(study.board().arena(), study.position()), overlay.marks());
        Slide slide = new Slide(scene, Headline.of(session), overlay);
        if (!slide.equals(painted)) {
            painted = slide;
            slide.paint(picture);
        }
        text.value(Transcript.of(session, Wording::say));
    }

    @JSBody(
            params = {"canvas", "done"},
            script = "canvas.toBlob(done, 'image/png');")
    private static native void toPng(HTMLCanvasElement canvas, JSConsumer<JSObject> done);
}
