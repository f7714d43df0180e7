package cordon.web.input;

import cordon.format.TextFile;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.dom.Browser;
import cordon.web.dom.Decoding;
import cordon.web.dom.Frames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.file.File;
import org.teavm.jso.typedarrays.Int8Array;

/** Reads files as text, one after another. */
public final class FileTexts {
    private final List<File> files;
    private final Consumer<Message> refused;
    private final Consumer<List<String>> done;
    private final List<String> texts = new ArrayList<>();
    private double bytes;

    private FileTexts(List<File> files, Consumer<Message> refused, Consumer<List<String>> done) {
        this.files = files;
        this.refused = refused;
        this.done = done;
    }

    /** Hands over the text of every file, or else why one could not be read. Together they must be within the size limit. */
    public static void read(List<File> files, Consumer<Message> refused, Consumer<List<String>> done) {
        new FileTexts(files, refused, done).next();
    }

    private void next() {
        Frames.request();
        if (texts.size() == files.size()) {
            done.accept(texts);
            return;
        }
        File file = files.get(texts.size());
        bytes += size(file);
        if (succeeds(file, () -> TextFile.checkSize(bytes))) {
            Browser.settle(
                    file.arrayBuffer(),
                    read -> {
                        if (succeeds(file, () -> texts.add(Decoding.text(new Int8Array(read))))) {
                            next();
                        }
                    },
                    () -> refuse(file, Message.of("file.unreadable")));
        }
    }

    private boolean succeeds(File file, Runnable step) {
        try {
            step.run();
            return true;
        } catch (Refusal refusal) {
            refuse(file, refusal.reason());
            return false;
        }
    }

    private void refuse(File file, Message reason) {
        refused.accept(Message.of("file.refused", file.getName(), reason));
    }

    /** TeaVM gives the size as an int, which a file of 2 GiB overflows. */
    @JSBody(params = "file", script = "return file.size;")
    private static native double size(File file);
}
