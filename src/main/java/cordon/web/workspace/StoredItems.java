package cordon.web.workspace;

import cordon.app.workspace.Item;
import cordon.app.workspace.ItemStore;
import cordon.text.Refusal;
import cordon.web.dom.LocalStorage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.json.JSON;

/** Items in {@code localStorage}, each under a key of its own. What this version cannot read is left where it is. */
final class StoredItems implements ItemStore {
    private static final String PREFIX = "cordon.item:";

    private final LocalStorage storage = new LocalStorage();

    @Override
    public List<Item> all() {
        List<Item> items = new ArrayList<>();
        for (String key : storage.keys()) {
            Item item = key.startsWith(PREFIX) ? get(key.substring(PREFIX.length())) : null;
            if (item != null) {
                items.add(item);
            }
        }
        return items;
    }

    @Override
    public @Nullable Item get(String id) {
        try {
            return ItemJson.read(ItemJson.parse(storage.get(PREFIX + id)));
        } catch (Refusal blocked) {
            return null;
        }
    }

    @Override
    public void put(Item item) {
        storage.set(PREFIX + item.id(), JSON.stringify(ItemJson.write(item)));
    }

    @Override
    public void remove(String id) {
        if (get(id) != null) {
            Window.current().getLocalStorage().removeItem(PREFIX + id);
        }
    }
}
