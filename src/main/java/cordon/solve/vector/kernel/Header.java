package cordon.solve.vector.kernel;

import cordon.solve.vector.wasm.Code;
import cordon.solve.vector.wasm.Routine;

/** The addresses of the numbers at the start of memory, through which Java and the kernel talk. Java writes them in this order. */
public final class Header {
    static final int SPOT_COUNT = 0;

    /** The address of a table with a line for each placement of all guards but one: the placement for each last spot. */
    static final int JOINED = 4;

    /** The addresses of arrays with an entry for each placement: its record, its row, and a byte that says to visit it. */
    static final int PLACEMENTS = 8;

    static final int ROWS = 12;
    static final int DUE = 16;

    /** The distance from the guards' turns to the first plane, and from each plane to the next. */
    static final int PLANE_BYTES = 20;

    /** Which half of the table is being solved, and the address of its sets for the guards' turns. */
    public static final int HALF = 24;

    static final int GUARDS_TURNS = 28;

    /** From the kernel, for the runner's turns and then the guards': how many have settled, and a placement with one. */
    public static final int SETTLED = 32;

    public static final int EXAMPLES = 40;

    /**
     * Four addresses for each stage of a {@link JointCode}: where its set for number 0 would be, the first line that leads to
     * it, and where the next stage's sets start and end.
     */
    public static final int STAGES = 48;

    static final int BYTES = 128;

    private Header() {}

    /** Reads one of the numbers once, at this point of a routine. */
    static Code read(Routine routine, int address) {
        return routine.number(Code.of(0).loadInt(address)).value;
    }
}
