package cordon.web.workspace;

import cordon.app.workspace.Item;
import cordon.app.workspace.OpenItem;
import cordon.app.workspace.Workspace;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.dom.Browser;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.Rows;
import cordon.web.dom.Wording;
import cordon.web.paint.Surface;
import cordon.web.tab.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;
import org.teavm.jso.file.FileList;

/** The dialog with a tab's saved items: to open, name or delete each, and to export or import those of all tabs. */
public final class SavedList<T> {
    private static final int AT_A_TIME = 8;

    private final OpenItem<T> current;
    private final Workspace workspace;
    private final Function<T, Card> cardOf;
    private final Dialog dialog;
    private final El root;
    private final Rows rows;
    private final List<Surface> pictures = new ArrayList<>();
    private final List<Card> cards = new ArrayList<>();
    private List<Item> items = List.of();
    private int shown;
    private @Nullable Message status;
    private boolean failed;

    /** What has been deleted since the dialog was opened, the latest last. */
    private final List<Item> deleted = new ArrayList<>();

    /**
     * Wires the button {@code ID} and the dialog {@code ID-dialog}.
     *
     * @param open may throw a {@link Refusal}
     */
    public SavedList(String id, OpenItem<T> current, Function<T, Card> cardOf, Consumer<Item> open) {
        this.current = current;
        this.cardOf = cardOf;
        workspace = current.workspace();
        dialog = Dialog.keptOnBack(id + "-dialog");
        root = El.id(id + "-dialog");
        rows = new Rows(root.find(".saved"), (row, index) -> {
            pictures.add(index, new Surface(row.find("canvas")));
            row.find(".open").onClick(() -> open(index, open));
            row.find(".delete").onClick(() -> delete(index));
            row.find("input")
                    .attribute("maxlength", String.valueOf(Item.LONGEST_NAME))
                    .onChange(name -> {
                        workspace.rename(items.get(index).id(), name);
                        reload();
                    });
        });
        El.id(id).onClick(() -> {
            shown = AT_A_TIME;
            deleted.clear();
            report(null, false);
            dialog.open();
        });
        root.find(".more").onClick(() -> shown += 4 * AT_A_TIME);
        root.find(".restore").onClick(this::restore);
        root.find(".export")
                .onClick(() ->
                        Browser.download("cordon-work.json", "application/json", ItemJson.writeFile(workspace.all())));
        El file = root.find("input[type=file]");
        file.on("change", event -> {
            FileList files = ((HTMLInputElement) file.element()).getFiles();
            if (files.getLength() > 0) {
                importFrom(files.get(0));
            }
            file.value("");
        });
    }

    public Dialog dialog() {
        return dialog;
    }

    private void open(int index, Consumer<Item> open) {
        Item latest = workspace.get(items.get(index).id());
        Item item = latest == null ? items.get(index) : latest;
        Tab.attempt(() -> open.accept(item)).ifPresentOrElse(refusal -> report(refusal.reason(), true), dialog::close);
    }

    /** A second click may land on a row that the next frame would have removed. */
    private void delete(int index) {
        Item item = index < items.size() ? workspace.get(items.get(index).id()) : null;
        if (item != null) {
            deleted.add(item);
            workspace.delete(item.id());
        }
        report(Message.of("saved.deleted", deleted.size()), false);
    }

    private void restore() {
        workspace.add(deleted);
        deleted.clear();
        report(null, false);
    }

    private void importFrom(File file) {
        Browser.settle(
                textOf(file),
                text -> importText(file.getName(), text.stringValue()),
                () -> refuse(file.getName(), Message.of("saved.import.unreadable")));
    }

    /** TeaVM's own {@code text()} is declared to give a Java string, but gives a JavaScript one. */
    @JSBody(params = "file", script = "return file.text();")
    private static native JSPromise<JSString> textOf(File file);

    private void importText(String name, String text) {
        Tab.attempt(() -> {
                    List<Item> found = ItemJson.readFile(text);
                    report(Message.of("saved.imported", workspace.add(found), found.size()), false);
                })
                .ifPresent(refusal -> refuse(name, refusal.reason()));
    }

    private void refuse(String file, Message why) {
        report(Message.of("saved.import.failed", file, why), true);
    }

    private void report(@Nullable Message message, boolean failure) {
        status = message;
        failed = failure;
        reload();
        Frames.request();
    }

    private void reload() {
        items = current.items();
        cards.clear();
    }

    public void render() {
        if (!dialog.isOpen()) {
            return;
        }
        root.find(".none").shown(items.isEmpty());
        root.find(".more")
                .shown(items.size() > shown)
                .text(Message.of("saved.more", Math.max(0, items.size() - shown)));
        root.find(".status")
                .shown(status != null)
                .flag("data-warning", failed)
                .find("p")
                .textOrHide(status);
        root.find(".restore").shown(!deleted.isEmpty());
        int count = Math.min(shown, items.size());
        rows.show(count, this::fill);
        // Painting measures the canvas, so it waits until all the rows are written.
        for (int i = 0; i < count; i++) {
            pictures.get(i).paint(items.get(i), cards.get(i).picture());
        }
    }

    private void fill(El row, int index) {
        Item item = items.get(index);
        if (index == cards.size()) {
            T work = current.readOrNull(item);
            cards.add(
                    work == null
                            ? new Card(Message.of("saved.unreadable"), Message.of("saved.unreadable.detail"), pen -> {})
                            : cardOf.apply(work));
            row.find("input").value(item.name());
        }
        Card card = cards.get(index);
        String name = item.name().isEmpty() ? Wording.say(card.title()) : item.name();
        row.find("input").attribute("placeholder", Wording.say(card.title())).label(Wording.say("saved.name", name));
        row.find(".open")
                .attribute("aria-current", item.id().equals(current.id()) ? "true" : null)
                .label(Wording.say("saved.open", name));
        row.find(".delete").label(Wording.say("saved.delete", name));
        row.find("small").text(card.detail());
        row.find(".held").shown(workspace.isOnlyHeld(item.id()));
    }
}
