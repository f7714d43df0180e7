package cordon.app.workspace;

import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The saved items of all tabs. Only the user deletes one. An item that the browser will not store is held in memory for
 * this visit, where it can still be opened and exported.
 */
public final class Workspace {
    private final ItemStore stored;
    private final ItemStore held;
    private final LongSupplier clock;
    private final Consumer<Message> warn;
    private final Random random = new Random();
    private long latest;
    private boolean warned;

    /**
     * Makes the workspace of one browser tab.
     *
     * @param stored outlives the page, and is shared with other browser tabs
     * @param held lasts only for this visit
     * @param clock in milliseconds since 1970
     * @param warn hears when storing starts to fail
     */
    public Workspace(ItemStore stored, ItemStore held, LongSupplier clock, Consumer<Message> warn) {
        this.stored = stored;
        this.held = held;
        this.clock = clock;
        this.warn = warn;
    }

    /** Every item, newest first. */
    public List<Item> all() {
        List<Item> all = new ArrayList<>(stored.all());
        all.addAll(held.all());
        all.sort((a, b) -> Long.compare(b.time(), a.time()));
        return all;
    }

    /** One tab's items, newest first. */
    public List<Item> of(String tab) {
        List<Item> items = all();
        items.removeIf(item -> !item.tab().equals(tab));
        return items;
    }

    public @Nullable Item get(String id) {
        Item item = held.get(id);
        return item != null ? item : stored.get(id);
    }

    /** Whether an item will be gone after a reload. */
    public boolean isOnlyHeld(String id) {
        return held.get(id) != null;
    }

    public void rename(String id, String name) {
        Item item = get(id);
        if (item != null) {
            put(
                    item.withName(name.substring(0, Math.min(name.length(), Item.LONGEST_NAME))
                            .trim()),
                    !isOnlyHeld(id));
        }
    }

    public void delete(String id) {
        held.remove(id);
        stored.remove(id);
    }

    /** Adds items, such as imported or deleted ones, and returns how many were not here yet. None replaces another. */
    public int add(List<Item> items) {
        List<Item> known = all();
        int added = 0;
        for (Item item : items) {
            if (!holds(known, item)) {
                known.add(put(item.id().isEmpty() || get(item.id()) != null ? item.withId(newId()) : item, true));
                added++;
            }
        }
        return added;
    }

    private static boolean holds(List<Item> known, Item item) {
        for (Item other : known) {
            if (other.tab().equals(item.tab())
                    && other.content().equals(item.content())
                    && (item.name().isEmpty() || item.name().equals(other.name()))) {
                return true;
            }
        }
        return false;
    }

    /** The newest item with this content, if any. */
    @Nullable
    Item find(String tab, Map<String, String> content) {
        for (Item item : of(tab)) {
            if (item.content().equals(content)) {
                return item;
            }
        }
        return null;
    }

    /** Saves an item and returns it as it was saved. If it can only be held, its last stored version stays beside it. */
    Item put(Item item, boolean store) {
        if (store && tryToStore(item)) {
            held.remove(item.id());
            return item;
        }
        Item apart = stored.get(item.id()) == null ? item : item.withId(newId());
        held.put(apart);
        return apart;
    }

    private boolean tryToStore(Item item) {
        try {
            stored.put(item);
            warned = false;
            return true;
        } catch (Refusal refusal) {
            if (!warned) {
                warned = true;
                warn.accept(refusal.reason());
            }
            return false;
        }
    }

    /** The time, later at each call, so that items keep their order. */
    long now() {
        latest = Math.max(latest + 1, clock.getAsLong());
        return latest;
    }

    String newId() {
        return Long.toString(now(), 36) + "-" + Integer.toString(random.nextInt(Integer.MAX_VALUE), 36);
    }
}
