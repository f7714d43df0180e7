package cordon.web.workspace;

import cordon.app.workspace.Item;
import cordon.app.workspace.ItemStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;

/** Items in memory. They are JavaScript objects, so that the programs of all tabs see the same ones. */
final class HeldItems implements ItemStore {
    @Override
    public List<Item> all() {
        List<Item> items = new ArrayList<>();
        for (String id : JSObjects.keys(held())) {
            items.add(Objects.requireNonNull(get(id)));
        }
        return items;
    }

    @Override
    public @Nullable Item get(String id) {
        return ItemJson.read(held().get(id));
    }

    @Override
    public void put(Item item) {
        held().set(item.id(), ItemJson.write(item));
    }

    @Override
    public void remove(String id) {
        delete(id);
    }

    @JSBody(script = "return cordonBoot.heldItems;")
    private static native JSMapLike<JSObject> held();

    @JSBody(params = "id", script = "delete cordonBoot.heldItems[id];")
    private static native void delete(String id);
}
