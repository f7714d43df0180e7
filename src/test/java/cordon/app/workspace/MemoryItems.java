package cordon.app.workspace;

import static org.junit.jupiter.api.Assertions.fail;

import cordon.text.Message;
import cordon.text.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Items in a map, which a test can declare full. */
public final class MemoryItems implements ItemStore {
    private final Map<String, Item> items = new LinkedHashMap<>();
    private boolean full;

    /** The workspace of one more visit, or one more browser tab, on these stored items. */
    public Workspace workspace(Consumer<Message> warn) {
        return new Workspace(
                this,
                new MemoryItems(),
                () -> items.values().stream().mapToLong(Item::time).max().orElse(0) + 1,
                warn);
    }

    public Workspace workspace() {
        return workspace(warning -> fail(warning.key()));
    }

    public void setFull(boolean full) {
        this.full = full;
    }

    @Override
    public List<Item> all() {
        return List.copyOf(items.values());
    }

    @Override
    public Item get(String id) {
        return items.get(id);
    }

    @Override
    public void put(Item item) {
        if (full) {
            throw new Refusal(Message.of("storage.full"));
        }
        items.put(item.id(), item);
    }

    @Override
    public void remove(String id) {
        items.remove(id);
    }
}
