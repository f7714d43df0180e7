package cordon.app;

import org.jspecify.annotations.Nullable;

/** Text that outlives the page. Either call throws a {@link cordon.text.Refusal} if storage is blocked or full. */
public interface Storage {
    @Nullable
    String get(String key);

    void set(String key, String value);
}
