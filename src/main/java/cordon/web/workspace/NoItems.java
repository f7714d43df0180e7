package cordon.web.workspace;

import cordon.app.workspace.Item;
import cordon.app.workspace.ItemStore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A store that keeps nothing, for a page that is embedded in another. */
final class NoItems implements ItemStore {
    @Override
    public List<Item> all() {
        return List.of();
    }

    @Override
    public @Nullable Item get(String id) {
        return null;
    }

    @Override
    public void put(Item item) {}

    @Override
    public void remove(String id) {}
}
