package cordon.app.workspace;

import java.util.Map;

/**
 * One piece of saved work.
 *
 * @param tab the id of the tab that opens it
 * @param name the user's name for it, or ""
 * @param time when it was last changed, in milliseconds since 1970
 * @param own whether the user made or changed it, and did not merely open it
 * @param content named texts, which only that tab's {@link ItemFormat} understands
 */
public record Item(String id, String tab, String name, long time, boolean own, Map<String, String> content) {
    public static final int LONGEST_NAME = 80;

    Item withId(String changed) {
        return new Item(changed, tab, name, time, own, content);
    }

    Item withName(String changed) {
        return new Item(id, tab, changed, time, own, content);
    }
}
