package cordon.web;

import cordon.format.link.Fields;
import cordon.format.link.Values;
import cordon.text.Refusal;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.Parts;
import cordon.web.tab.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/**
 * Keeps the address and the tab in view in step. A change replaces the history entry; opening something else pushes
 * one, so Back returns to what was there.
 */
public final class Router {
    /** Browsers refuse a flood of history writes, so each uses up this many milliseconds of a bounded credit. */
    private static final int WRITE_COST = 350;

    private static final int WRITE_CREDIT = 20 * WRITE_COST;

    private final List<TabSlot> tabs = new ArrayList<>();
    private final Notices notices;
    private int active;

    /** The tab that comes into view once it has loaded. Turning elsewhere meanwhile calls that off. */
    private @Nullable TabSlot coming;

    private int turns;
    private String written = "";
    private double spentUntil;
    private boolean writeDue;

    Router(Notices notices) {
        this.notices = notices;
    }

    /** Starts on the address. The first tab must load at once; links with no {@code tab} field belong to it. */
    void start(List<TabSlot> all) {
        tabs.addAll(all);
        tabs.get(0).load(() -> {});
        for (TabSlot slot : tabs) {
            El.id("show-" + slot.id()).onClick(() -> show(slot));
        }
        El.listen(Window.current(), "popstate", event -> followAddress());
        followAddress();
    }

    /** A tab's button. If the address still holds a link that the tab could not be loaded for, that is tried again. */
    private void show(TabSlot slot) {
        if (slot.tab() == null && Location.current().getHash().contains("&tab=" + slot.id())) {
            followAddress();
        } else {
            turnTo(slot, tab -> visit(slot.id(), () -> {}), this::warn);
        }
    }

    Tab active() {
        return Objects.requireNonNull(tabs.get(active).tab());
    }

    boolean shows(String id) {
        return tabs.get(active).id().equals(id);
    }

    boolean loading() {
        return coming != null;
    }

    /** Opens something in a tab that is loaded, as a new history entry. */
    public void visit(String id, Runnable opening) {
        String before = fragment();
        opening.run();
        turns++;
        coming = null;
        active = indexOf(id);
        written = fragment();
        if (!written.equals(before)) {
            History.current().replaceState(null, "", "#" + before);
            History.current().pushState(null, "", "#" + written);
        }
    }

    /** Opens a link as a new history entry. */
    void visit(String link, Consumer<Optional<Refusal>> done) {
        follow(link, (slot, tab, fields) -> visit(slot.id(), () -> tab.visit(fields)), done);
    }

    /** The fragment of a link to what is in view. */
    String fragment() {
        String fragment = active().fragment();
        return fragment == null ? written : fragment;
    }

    /** Brings the address up to date. */
    void sync() {
        String fragment = fragment();
        if (writeDue || loading() || fragment.equals(written)) {
            return;
        }
        spentUntil = Math.max(spentUntil, Performance.now());
        if (spentUntil - Performance.now() > WRITE_CREDIT) {
            writeDue = true;
            Frames.after(WRITE_COST, () -> writeDue = false);
        } else {
            spentUntil += WRITE_COST;
            written = fragment;
            History.current().replaceState(null, "", "#" + fragment);
        }
    }

    void render() {
        for (TabSlot slot : tabs) {
            if (slot.tab() != null) {
                El.id(slot.id() + "-tab").shown(shows(slot.id()));
            }
            El.id("show-" + slot.id())
                    .attribute("aria-current", shows(slot.id()) ? "page" : null)
                    .attribute("aria-busy", slot == coming ? "true" : null);
        }
        active().render();
    }

    /** A link that cannot be read stays in the address bar until the next change, and the work in view stays too. */
    private void followAddress() {
        String hash = Location.current().getHash();
        if (hash.isEmpty()) {
            turns++;
            coming = null;
            written = fragment();
            return;
        }
        Opening opening = (slot, tab, fields) -> {
            tab.open(fields);
            active = indexOf(slot.id());
        };
        follow(hash, opening, refusal -> {
            // A notice redraws, which must find the address up to date already.
            written = fragment();
            warn(refusal);
        });
    }

    private interface Opening {
        void open(TabSlot slot, Tab tab, Fields fields);
    }

    private void follow(String link, Opening opening, Consumer<Optional<Refusal>> done) {
        try {
            Fields fields = Fields.parse(link);
            String id = fields.take("tab");
            TabSlot slot = tabs.get(id == null ? 0 : indexOf(id));
            turnTo(slot, tab -> opening.open(slot, tab, fields), done);
        } catch (Refusal refusal) {
            turns++;
            coming = null;
            done.accept(Optional.of(refusal));
        }
    }

    /** Runs a command once a tab has loaded, unless the user has turned elsewhere by then. */
    private void turnTo(TabSlot slot, Consumer<Tab> command, Consumer<Optional<Refusal>> done) {
        int turn = ++turns;
        coming = slot;
        slot.load(() -> {
            if (turn == turns) {
                Tab tab = slot.tab();
                Optional<Refusal> refusal = tab == null
                        ? Optional.of(new Refusal(Parts.UNAVAILABLE))
                        : Tab.attempt(() -> command.accept(tab));
                coming = null;
                done.accept(refusal);
            }
        });
    }

    private void warn(Optional<Refusal> refusal) {
        refusal.ifPresent(why -> notices.warn(why.reason()));
    }

    private int indexOf(String id) {
        for (int i = 0; i < tabs.size(); i++) {
            if (tabs.get(i).id().equals(id)) {
                return i;
            }
        }
        throw Values.badValue("tab", id);
    }
}
