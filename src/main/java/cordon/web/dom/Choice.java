package cordon.web.dom;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A group of buttons of which one is pressed. A button's {@code value} is the name of its constant, so their order is free. */
public final class Choice<E extends Enum<E>> {
    private final El group;
    private final E[] constants;

    public Choice(String groupId, E[] constants, Consumer<E> choose) {
        group = El.id(groupId);
        this.constants = constants;
        for (E constant : constants) {
            button(constant).onClick(() -> choose.accept(constant));
        }
    }

    public El button(E constant) {
        return group.find("button[value=" + constant.name() + "]");
    }

    public void show(@Nullable E chosen) {
        for (E constant : constants) {
            button(constant).pressed(constant == chosen);
        }
    }
}
