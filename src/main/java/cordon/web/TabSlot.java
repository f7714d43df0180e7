package cordon.web;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A tab that is built when it is first wanted, so that the others cost the opening board no time. */
final class TabSlot<T extends Tab> {
    private final String id;
    private final Supplier<T> builder;
    private @Nullable T tab;

    TabSlot(String id, Supplier<T> builder) {
        this.id = id;
        this.builder = builder;
    }

    String id() {
        return id;
    }

    T get() {
        if (tab == null) {
            tab = builder.get();
        }
        return tab;
    }
}
