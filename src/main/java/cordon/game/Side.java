package cordon.game;

/** One of the two players. */
public enum Side {
    RUNNER,
    GUARDS;

    public Side other() {
        return this == RUNNER ? GUARDS : RUNNER;
    }
}
