package cordon.app.workspace;

import cordon.text.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What one tab has in view, with its undo history. Each action is one step to undo, and is saved as it is made.
 *
 * <p>An item is written only while it still holds what this browser tab last saw in it. If another browser tab has
 * changed it, this one's version becomes a new item, so neither overwrites the other.
 */
public final class OpenItem<T> {
    /** The item that some steps of the history belong to, and its content when this browser tab last showed it. */
    private static final class Target {
        String id;
        Map<String, String> content;

        Target(String id, Map<String, String> content) {
            this.id = id;
            this.content = content;
        }
    }

    private record Step<T>(Target target, T work) {}

    private final Workspace workspace;
    private final ItemFormat<T> format;
    private final Runnable changed;
    private final Map<String, Target> targets = new HashMap<>();
    private final UndoHistory<Step<T>> history;
    private int openings;
    private int edits;
    private boolean seen;
    private boolean inStroke;
    private boolean strokeEdited;

    /**
     * Opens the newest item of the user's own.
     *
     * @param otherwise what to show if there is none
     * @param changed hears of every change to what is in view
     */
    public OpenItem(Workspace workspace, ItemFormat<T> format, Supplier<T> otherwise, Runnable changed) {
        this.workspace = workspace;
        this.format = format;
        this.changed = changed;
        Step<T> first = null;
        for (Item item : items()) {
            T work = first == null && item.own() ? readOrNull(item) : null;
            first = work == null ? first : new Step<>(target(item.id(), item.content()), work);
        }
        history = new UndoHistory<>(first != null ? first : unsaved(otherwise.get()));
    }

    public T work() {
        return history.present().work();
    }

    /** The id of the item in view, which need not have been saved. */
    public String id() {
        return history.present().target().id;
    }

    /** How many items have been opened or started. Each is a new entry in the browser's history. */
    public int openings() {
        return openings;
    }

    /** How many edits have been made, undone or redone. */
    public int edits() {
        return edits;
    }

    /** The name of the tab that the items belong to. */
    public String tab() {
        return format.tab();
    }

    public Workspace workspace() {
        return workspace;
    }

    /** This tab's saved items, newest first. */
    public List<Item> items() {
        return workspace.of(format.tab());
    }

    /** An item's work, or null if this version cannot read it. */
    public @Nullable T readOrNull(Item item) {
        try {
            return format.read(item.content());
        } catch (Refusal unreadable) {
            return null;
        }
    }

    /** Whether some item holds this work. */
    public boolean isSaved(T work) {
        return workspace.find(format.tab(), format.write(work)) != null;
    }

    /** Notes that the user has seen what is in view. Until then, opening something else is no step to undo. */
    public void markSeen() {
        seen = true;
    }

    /** Changes the item, as an action. */
    public void edit(T work) {
        if (!work.equals(work())) {
            change(work, !strokeEdited);
        }
    }

    /** Changes the item further within the last action, as typing does. */
    public void extendEdit(T work) {
        change(work, history.canRedo());
    }

    private void change(T work, boolean newStep) {
        Step<T> step = new Step<>(history.present().target(), work);
        if (newStep) {
            history.advance(step);
        } else {
            history.amend(step);
        }
        edits++;
        seen = true;
        strokeEdited = inStroke;
        if (!inStroke) {
            save(Origin.USER);
        }
        changed.run();
    }

    /** Changes the item in a way that is no action of the user's, such as a step along its line or a layout. */
    public void adjust(T work) {
        if (!work.equals(work())) {
            history.amend(new Step<>(history.present().target(), work));
            if (!inStroke) {
                save(Origin.BUILT_IN);
            }
        }
        changed.run();
    }

    /** Puts other work in view, as an action. The item that was in view stays in the list. */
    public void start(T work, Origin origin) {
        Map<String, String> content = format.write(work);
        if (content.equals(format.write(work()))) {
            save(origin);
            adjust(work);
            return;
        }
        Item same = workspace.find(format.tab(), content);
        turnTo(new Step<>(target(same == null ? workspace.newId() : same.id(), content), work), origin);
    }

    /** Opens a saved item, or throws a {@link Refusal} if it cannot be read. */
    public void open(Item item) {
        T work = format.read(item.content());
        if (!item.id().equals(id()) || !item.content().equals(history.present().target().content)) {
            turnTo(new Step<>(target(item.id(), item.content()), work), Origin.BUILT_IN);
        }
    }

    /**
     * Shows what a link holds.
     *
     * @param id of the item that the link was written for, after Back or a reload; null for a link from elsewhere
     */
    public void openLink(T work, @Nullable String id) {
        Item item = id == null ? null : workspace.get(id);
        if (item != null && item.content().equals(format.write(work))) {
            open(item);
        } else {
            start(work, id == null ? Origin.ELSEWHERE : Origin.BUILT_IN);
        }
    }

    /** Adds work to the list without opening it. */
    public void keep(T work) {
        workspace.add(List.of(new Item("", format.tab(), "", workspace.now(), false, format.write(work))));
    }

    private void turnTo(Step<T> step, Origin origin) {
        endStroke();
        keepApart();
        if (seen) {
            history.advance(step);
        } else {
            history.amend(step);
        }
        openings++;
        save(origin);
        changed.run();
    }

    /** Until {@link #endStroke}, edits make one action, which is saved at its end. */
    public void beginStroke() {
        inStroke = true;
    }

    public void endStroke() {
        if (inStroke) {
            inStroke = false;
            save(strokeEdited ? Origin.USER : Origin.BUILT_IN);
            strokeEdited = false;
            changed.run();
        }
    }

    public boolean inStroke() {
        return inStroke;
    }

    public boolean canUndo() {
        return history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    public void undo() {
        travel(history::undo);
    }

    public void redo() {
        travel(history::redo);
    }

    private void travel(Runnable move) {
        endStroke();
        keepApart();
        move.run();
        edits++;
        save(format.write(work()).equals(history.present().target().content) ? Origin.BUILT_IN : Origin.USER);
        changed.run();
    }

    /** Saves what is in view as a new item, if another browser tab has changed the one that it was in. */
    public void keepApart() {
        if (!inStroke) {
            save(Origin.BUILT_IN);
        }
    }

    /** Brings the item up to date with what is in view. With {@link Origin#BUILT_IN}, one that is not saved stays so. */
    private void save(Origin origin) {
        Target target = history.present().target();
        Map<String, String> content = format.write(work());
        Item item = workspace.get(target.id);
        boolean own = origin == Origin.USER || (item != null && item.own());
        boolean upToDate =
                item == null ? origin == Origin.BUILT_IN : item.content().equals(content) && item.own() == own;
        if (!upToDate) {
            boolean changedElsewhere = item != null
                    && !item.content().equals(target.content)
                    && !item.content().equals(content);
            Item saved = new Item(
                    changedElsewhere ? workspace.newId() : target.id,
                    format.tab(),
                    item == null ? "" : item.name(),
                    workspace.now(),
                    own,
                    content);
            targets.remove(target.id);
            target.id = workspace.put(saved, !format.tooLargeToStore(work())).id();
            targets.put(target.id, target);
        }
        target.content = content;
    }

    private Step<T> unsaved(T work) {
        return new Step<>(target(workspace.newId(), format.write(work)), work);
    }

    /**
     * The target for an item that now holds this content. Earlier steps share it, unless another browser tab has changed
     * the item since: undoing to those must not take that change back.
     */
    private Target target(String id, Map<String, String> content) {
        Target known = targets.get(id);
        Target target = known != null && known.content.equals(content) ? known : new Target(id, content);
        targets.put(id, target);
        return target;
    }
}
