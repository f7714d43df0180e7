package cordon.web.contest;

import cordon.format.TextFile;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.Notices;
import cordon.web.dom.Browser;
import cordon.web.dom.Decoding;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.events.Event;

/** Reads the text of the files that are dropped on an element or picked in a field. */
final class Files {
    private interface File extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        double getSize();

        JSPromise<JSObject> arrayBuffer();
    }

    private final Notices notices;

    Files(Notices notices) {
        this.notices = notices;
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
            if (carriesFiles(event) && !handled(event)) {
                event.preventDefault();
                JSArray<File> files = dropped(event);
                for (int i = 0; i < files.getLength(); i++) {
                    String name = files.get(i).getName();
                    read(files.get(i), text -> take.accept(name, text));
                }
            }
        });
    }

    void onPick(El field, Consumer<String> take) {
        field.on("change", event -> {
            JSArray<File> files = picked(field.element());
            if (files.getLength() > 0) {
                read(files.get(0), take);
            }
            // Otherwise picking the same file again, after another run, would not be a change.
            field.value("");
        });
    }

    private void read(File file, Consumer<String> take) {
        guarded(file, () -> {
            TextFile.checkSize(file.getSize());
            if (file.getSize() == 0) {
                throw new Refusal(Message.of("format.empty"));
            }
            Browser.settle(
                    file.arrayBuffer(),
                    bytes -> guarded(file, () -> take.accept(Decoding.text(bytes))),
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
        notices.warn(Message.of("contest.file", file.getName(), reason));
    }

    @JSBody(params = "event", script = "return event.dataTransfer.types.includes('Files');")
    private static native boolean carriesFiles(Event event);

    @JSBody(params = "event", script = "return event.defaultPrevented;")
    private static native boolean handled(Event event);

    @JSBody(params = "event", script = "return Array.from(event.dataTransfer.files);")
    private static native JSArray<File> dropped(Event event);

    @JSBody(params = "field", script = "return Array.from(field.files);")
    private static native JSArray<File> picked(JSObject field);
}
