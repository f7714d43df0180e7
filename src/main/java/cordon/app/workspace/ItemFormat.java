package cordon.app.workspace;

import java.util.Map;

/** How one tab's work becomes the content of an {@link Item}, and back. */
public interface ItemFormat<T> {
    /** A browser stores only a few million characters for a site, so no one text may take more than this. */
    int LONGEST_STORED = 200_000;

    String tab();

    Map<String, String> write(T work);

    /** Throws a {@link cordon.text.Refusal} if the content is damaged, or of a newer version. */
    T read(Map<String, String> content);

    /** Whether it would take more than its share of the browser's storage. */
    default boolean tooLargeToStore(T work) {
        return false;
    }

    /** One text of an item's content, or "" if it has none by that name. */
    static String text(Map<String, String> content, String name) {
        return content.getOrDefault(name, "");
    }
}
