package cordon.analysis.fit;

/** A way of storing less. */
public enum Saving {
    /** Guards that have changed places make the same position. */
    UNORDERED,
    /** The side to move follows from the colours of the pieces' cells. */
    PARITY,
    /** Only the positions that play can reach from the start are kept. */
    REACHABLE,
    /** Predecessors are worked out when they are needed. */
    NO_EDGES
}
