package cordon.web.dom;

import java.util.function.IntConsumer;

/** A number field between a minus and a plus button. A number out of bounds becomes the nearest bound. */
public final class Stepper {
    private final El field;
    private final El less;
    private final El more;
    private final int least;
    private final int most;
    private int shown = -1;

    /** The buttons are the elements {@code ID-less} and {@code ID-more}. */
    public Stepper(String id, int least, int most, IntConsumer set) {
        this.least = least;
        this.most = most;
        field = El.id(id).attribute("min", String.valueOf(least)).attribute("max", String.valueOf(most));
        IntConsumer bounded = wanted -> {
            show(Math.max(least, Math.min(most, wanted)));
            field.value(String.valueOf(shown));
            set.accept(shown);
        };
        less = El.id(id + "-less").onClick(() -> bounded.accept(shown - 1));
        more = El.id(id + "-more").onClick(() -> bounded.accept(shown + 1));
        field.onChange(text -> bounded.accept(text.isEmpty() ? shown : field.number()));
    }

    /** Leaves alone what the user is typing, unless the number itself has changed. */
    public void show(int number) {
        if (number != shown) {
            shown = number;
            field.value(String.valueOf(number));
        }
        less.enabled(number > least);
        more.enabled(number < most);
    }
}
