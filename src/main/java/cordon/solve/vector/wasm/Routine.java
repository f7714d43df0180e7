package cordon.solve.vector.wasm;

import java.util.List;
import java.util.function.Consumer;

/** A function being written, statement by statement. It takes three numbers and returns one. */
public final class Routine {
    private static final int PARAMETERS = 3;
    private static final int NUMBER = 0x7F;
    private static final int VECTOR = 0x7B;
    private static final int NO_RESULT = 0x40;
    private static final int END = 0x0B;

    private final Bytes variables = new Bytes();
    private final Bytes body = new Bytes();
    private int declared;

    /** A variable, which is read by using its value. */
    public final class Variable {
        public final Code value;
        private final int index;

        private Variable(int index) {
            this.index = index;
            value = new Code(new Bytes().put(0x20).number(index));
        }

        public void set(Code next) {
            body.put(next.bytes).put(0x21).number(index);
        }

        public void add(Code more) {
            set(value.plus(more));
        }
    }

    /** A module that imports the memory {@code k.m}, and exports each routine under its index, a single digit. */
    public static byte[] module(List<Routine> routines) {
        Bytes types = new Bytes().number(routines.size());
        Bytes exports = new Bytes().number(routines.size());
        Bytes bodies = new Bytes().number(routines.size());
        for (int i = 0; i < routines.size(); i++) {
            Routine routine = routines.get(i);
            types.put(0);
            exports.put(1).put('0' + i).put(0).put(i);
            bodies.sized(new Bytes()
                    .number(routine.declared)
                    .put(routine.variables)
                    .put(routine.body)
                    .put(END));
        }
        Bytes signature = new Bytes()
                .put(1)
                .put(0x60)
                .put(PARAMETERS)
                .put(NUMBER)
                .put(NUMBER)
                .put(NUMBER)
                .put(1)
                .put(NUMBER);
        Bytes module = new Bytes().put("\0asm\1\0\0\0");
        module.put(1).sized(signature);
        module.put(2).sized(new Bytes().put("\1\1k\1m\2\0\0"));
        module.put(3).sized(types);
        module.put(7).sized(exports);
        return module.put(10).sized(bodies).toArray();
    }

    public Variable parameter(int index) {
        return new Variable(index);
    }

    /** A new variable, set to a number here. */
    public Variable number(Code first) {
        return declare(NUMBER, first);
    }

    public Variable vector(Code first) {
        return declare(VECTOR, first);
    }

    private Variable declare(int type, Code first) {
        variables.put(1).put(type);
        Variable variable = new Variable(PARAMETERS + declared++);
        variable.set(first);
        return variable;
    }

    public void storeByte(Code address, int offset, Code number) {
        body.put(address.then(number).then(0x3A).at(offset).bytes);
    }

    public void storeShort(Code address, int offset, Code number) {
        body.put(address.then(number).then(0x3B).at(offset).bytes);
    }

    public void storeInt(Code address, int offset, Code number) {
        body.put(address.then(number).then(0x36).at(offset).bytes);
    }

    public void storeVector(Code address, int offset, Code vector) {
        body.put(address.then(vector).simd(0x0B).at(offset).bytes);
    }

    /** Runs what {@code statements} writes if a number is not 0. */
    public void when(Code condition, Runnable statements) {
        body.put(condition.bytes).put(0x04).put(NO_RESULT);
        statements.run();
        body.put(END);
    }

    /** Repeats what {@code statements} writes while a number is not 0. */
    public void repeat(Code condition, Runnable statements) {
        body.put(condition.bytes).put(0x04).put(NO_RESULT).put(0x03).put(NO_RESULT);
        statements.run();
        body.put(condition.bytes).put(0x0D).put(0).put(END).put(END);
    }

    /** Repeats what {@code statements} writes for a counter, up to but not including the end. */
    public void count(Code from, Code end, int step, Consumer<Code> statements) {
        Variable counter = number(from);
        repeat(counter.value.below(end), () -> {
            statements.accept(counter.value);
            counter.add(Code.of(step));
        });
    }

    /** The last statement. */
    public Routine returning(Code result) {
        body.put(result.bytes);
        return this;
    }
}
