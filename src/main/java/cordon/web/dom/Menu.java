package cordon.web.dom;

import java.util.function.Consumer;

/** A {@code select} of an enum's constants. An option's {@code value} is the name of its constant, so their order is free. */
public final class Menu<E extends Enum<E>> {
    private final El select;

    /** {@code choose} hears only of the options that name a constant. */
    public Menu(String id, E[] constants, Consumer<E> choose) {
        select = El.id(id).onChange(name -> {
            for (E constant : constants) {
                if (constant.name().equals(name)) {
                    choose.accept(constant);
                }
            }
        });
    }

    public El option(E constant) {
        return select.find("option[value=" + constant.name() + "]");
    }

    public void show(E chosen) {
        select.value(chosen.name());
    }
}
