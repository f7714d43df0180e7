package cordon.app.workspace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place that holds items by their ids. */
public interface ItemStore {
    List<Item> all();

    @Nullable
    Item get(String id);

    /** Adds or replaces an item, or throws a {@link cordon.text.Refusal} if the place is blocked or full. */
    void put(Item item);

    void remove(String id);
}
