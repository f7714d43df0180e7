package cordon.app.graphs;

/** A column of the table. */
public enum Column {
    NUMBER,
    CODE,
    ORDER,
    SIZE,
    COPS,
    TIME;

    /** Whether it has to be solved for. */
    boolean isAnswer() {
        return this == COPS || this == TIME;
    }
}
