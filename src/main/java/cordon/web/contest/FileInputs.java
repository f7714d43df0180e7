package cordon.web.contest;

import cordon.format.TextFile;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.dom.Browser;
import cordon.web.dom.Decoding;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.tab.TabHost;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;
import org.teavm.jso.file.FileList;
import org.teavm.jso.typedarrays.Int8Array;

/** Reads the text of the files that are dropped on an element or picked in a field. */
final class FileInputs {

    private final TabHost host;

    FileInputs(TabHost host) {
        this.host = host;
    }

    /** Hands over each dropped file's name and text. A drop that an element within has taken is left alone. */
    void onDrop(El target, BiConsumer<String, String> take) {
        target.on("dragover", (Event event) -> {
            if (carriesFiles(event)) {
                event.preventDefault();
                target.flag("data-dragged", true);
            }
        });
        target.on("dragleave", event -> target.flag("data-dragged", false));
        target.on("drop", (Event event) -> {
            target.flag("data-dragged", false);
            if (carriesFiles(event) && !Browser.isHandled(event)) {
                event.preventDefault();
                FileList files = dropped(event);
                for (int i = 0; i < files.getLength(); i++) {
                    String name = files.get(i).getName();
                    read(files.get(i), text -> take.accept(name, text));
                }
            }
        });
    }

    void onPick(El field, Consumer<String> take) {
        field.on("change", event -> {
            FileList files = ((HTMLInputElement) field.element()).getFiles();
            if (files.getLength() > 0) {
                read(files.get(0), take);
            }
            // Otherwise picking the same file again, after another run, would not be a change.
            field.value("");
        });
    }

    private void read(File file, Consumer<String> take) {
        guarded(file, () -> {
            TextFile.checkSize(size(file));
            if (size(file) == 0) {
                throw new Refusal(Message.of("format.empty"));
            }
            Browser.settle(
                    file.arrayBuffer(),
                    bytes -> guarded(file, () -> take.accept(Decoding.text(new Int8Array(bytes)))),
                    () -> refuse(file, Message.of("contest.file.unreadable")));
        });
    }

    private void guarded(File file, Runnable step) {
        try {
            step.run();
            Frames.request();
        } catch (Refusal refusal) {
            refuse(file, refusal.reason());
        }
    }

    private void refuse(File file, Message reason) {
        host.warn(Message.of("contest.file", file.getName(), reason));
    }

    /** TeaVM gives the size as an int, which a file of 2 GiB overflows. */
    @JSBody(params = "file", script = "return file.size;")
    private static native double size(File file);

    @JSBody(params = "event", script = "return event.dataTransfer.types.includes('Files');")
    private static native boolean carriesFiles(Event event);

    @JSBody(params = "event", script = "return event.dataTransfer.files;")
    private static native FileList dropped(Event event);
}
