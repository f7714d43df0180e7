package cordon.game;

/** What can be painted on cells, besides walls. */
public enum Zone {
    RUNNER_GOAL,
    GUARDS_GOAL,
    RUNNER_FORBIDDEN,
    GUARDS_FORBIDDEN;

    public static Zone goal(Side side) {
        return side == Side.RUNNER ? RUNNER_GOAL : GUARDS_GOAL;
    }

    public static Zone forbidden(Side side) {
        return side == Side.RUNNER ? RUNNER_FORBIDDEN : GUARDS_FORBIDDEN;
    }
}
