package cordon.web.graphs;

import cordon.app.graphs.GraphTable;
import cordon.app.graphs.GraphsSession;
import cordon.app.graphs.TableFile;
import cordon.problem.cops.TableForm;
import cordon.web.dom.Browser;
import cordon.web.dom.Choice;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.file.Blob;

/** Saves the rows that the filters let through. A long file is put together between frames. */
final class SaveView {
    private final GraphsSession session;
    private final El forms = El.id("graphs-save");
    private @Nullable TableFile saving;

    SaveView(GraphsSession session) {
        this.session = session;
        new Choice<>("graphs-save", TableForm.values(), form -> {
            saving = session.file(form);
            if (saving != null) {
                write(saving, new JSArray<>());
            }
        });
        El.id("graphs-save-cancel").onClick(() -> saving = null);
    }

    private void write(TableFile file, JSArray<JSObject> parts) {
        if (!file.equals(saving)) {
            return;
        }
        String part = file.nextPart();
        if (part == null) {
            saving = null;
            // As plain text, some browsers would add .txt to the name.
            Browser.download(file.name(), "application/octet-stream", new Blob(parts));
        } else {
            parts.push(new Blob(JSArray.<JSObject>of(JSString.valueOf(part))));
            Frames.after(0, () -> write(file, parts));
        }
    }

    void render() {
        GraphTable table = session.table();
        for (El button : forms.all("button")) {
            button.enabled(table != null && table.shows(session.query()));
        }
        El.id("graphs-saving").shown(saving != null).find("progress").progress(saving == null ? 0 : saving.progress());
    }
}
