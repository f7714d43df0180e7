package cordon.web.dom;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A group of buttons of which one is pressed. They stand in the markup in the order of an enum's constants. */
public final class Choice<E extends Enum<E>> {
    private final List<El> buttons;

    public Choice(String groupId, E[] constants, Consumer<E> choose) {
        buttons = El.id(groupId).all("button");
        for (E constant : constants) {
            button(constant).onClick(() -> choose.accept(constant));
        }
    }

    public El button(E constant) {
        return buttons.get(constant.ordinal());
    }

    public void show(@Nullable E chosen) {
        for (int i = 0; i < buttons.size(); i++) {
            buttons.get(i).pressed(chosen != null && i == chosen.ordinal());
        }
    }
}
