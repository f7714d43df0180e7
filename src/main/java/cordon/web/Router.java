package cordon.web;

import cordon.format.link.Fields;
import cordon.format.link.Values;
import cordon.text.Refusal;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;

/**
 * Keeps the address and the tab in view in step. A change replaces the history entry; opening something else pushes
 * one, so Back returns to what was there.
 */
public final class Router {
    /** Browsers refuse a flood of history writes, so each uses up this many milliseconds of a bounded credit. */
    private static final int WRITE_COST = 350;

    private static final int WRITE_CREDIT = 20 * WRITE_COST;

    private final List<TabSlot<?>> tabs = new ArrayList<>();
    private final Notices notices;
    private int active;
    private String written = "";
    private double spentUntil;
    private boolean writeDue;

    Router(Notices notices) {
        this.notices = notices;
    }

    /** Starts on the address. The first tab is the one that links with no {@code tab} field belong to. */
    void start(List<TabSlot<?>> all) {
        tabs.addAll(all);
        for (TabSlot<?> slot : tabs) {
            El.id("show-" + slot.id()).onClick(() -> visit(slot.get(), () -> {}));
        }
        El.listen(Window.current(), "popstate", event -> followAddress());
        followAddress();
    }

    public Tab active() {
        return tabs.get(active).get();
    }

    /** Opens something in a tab as a new history entry. */
    public void visit(Tab tab, Runnable opening) {
        String before = fragment();
        opening.run();
        active = indexOf(tab.id());
        written = fragment();
        if (!written.equals(before)) {
            replaceState(before);
            pushState(written);
        }
    }

    /** Opens a link as a new history entry, or throws a {@link Refusal}. */
    public void visit(String link) {
        Fields fields = Fields.parse(link);
        Tab tab = tabOf(fields);
        visit(tab, () -> tab.open(fields));
    }

    /** The fragment of a link to what is in view. */
    String fragment() {
        String fragment = active().fragment();
        return fragment == null ? written : fragment;
    }

    /** Brings the address up to date. */
    void sync() {
        String fragment = fragment();
        if (writeDue || fragment.equals(written)) {
            return;
        }
        spentUntil = Math.max(spentUntil, Browser.now());
        if (spentUntil - Browser.now() > WRITE_CREDIT) {
            writeDue = true;
            Frames.after(WRITE_COST, () -> writeDue = false);
        } else {
            spentUntil += WRITE_COST;
            written = fragment;
            replaceState(fragment);
        }
    }

    void render() {
        for (TabSlot<?> slot : tabs) {
            boolean inView = slot.id().equals(active().id());
            El.id(slot.id() + "-tab").shown(inView);
            El.id("show-" + slot.id()).attribute("aria-current", inView ? "page" : null);
        }
        active().render();
    }

    /** A link that cannot be read stays in the address bar until the next change, and the work in view stays too. */
    private void followAddress() {
        String hash = Location.current().getHash();
        try {
            if (!hash.isEmpty()) {
                Fields fields = Fields.parse(hash);
                Tab tab = tabOf(fields);
                tab.open(fields);
                active = indexOf(tab.id());
            }
        } catch (Refusal refusal) {
            // The notice redraws, which must find the address up to date already.
            written = fragment();
            notices.warn(refusal.reason());
        }
        written = fragment();
    }

    private Tab tabOf(Fields fields) {
        String id = fields.take("tab");
        return tabs.get(id == null ? 0 : indexOf(id)).get();
    }

    private int indexOf(String id) {
        for (int i = 0; i < tabs.size(); i++) {
            if (tabs.get(i).id().equals(id)) {
                return i;
            }
        }
        throw Values.badValue("tab", id);
    }

    @JSBody(params = "fragment", script = "history.replaceState(null, '', '#' + fragment);")
    private static native void replaceState(String fragment);

    @JSBody(params = "fragment", script = "history.pushState(null, '', '#' + fragment);")
    private static native void pushState(String fragment);
}
