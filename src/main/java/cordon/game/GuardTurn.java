package cordon.game;

/** How the guards take their turn. */
public enum GuardTurn {
    /** One guard moves, never onto another. */
    ONE_APART,
    /** One guard moves, and guards may share a cell. */
    ONE_SHARING;

    public boolean shares() {
        return this != ONE_APART;
    }
}
