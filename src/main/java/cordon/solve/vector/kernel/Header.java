package cordon.solve.vector.kernel;

import cordon.solve.vector.wasm.Code;
import cordon.solve.vector.wasm.Routine;

/** The addresses of the numbers at the start of memory, through which Java and the kernel talk. */
public final class Header {
    public static final int SPOT_COUNT = 0;

    /** The address of a table with a line for each placement of all guards but one: the placement for each last spot. */
    public static final int JOINED = 4;

    /** The addresses of arrays with an entry for each placement: its record, its row, and a byte that says to visit it. */
    public static final int PLACEMENTS = 8;

    public static final int ROWS = 12;
    public static final int DUE = 16;

    /** The address of the sets for the guards' turns. The planes follow at equal distances. */
    public static final int GUARDS_TURNS = 20;

    public static final int PLANE_BYTES = 24;

    /** Which half of the table is being solved. */
    public static final int HALF = 28;

    /** 0 if the next round will visit every placement anyway. */
    public static final int WAKING = 32;

    /** From the kernel, for the runner's turns and then the guards': how many have settled, and a placement with one. */
    public static final int SETTLED = 36;

    public static final int EXAMPLES = 44;

    static final int BYTES = 64;

    private Header() {}

    /** Reads one of the numbers once, at this point of a routine. */
    static Code read(Routine routine, int address) {
        return routine.number(Code.of(0).loadInt(address)).value;
    }
}
