package cordon.game;

/** How the guards take their turn. */
public enum GuardTurn {
    /** One guard moves, never onto another. */
    ONE_APART,
    /** One guard moves, and guards may share a cell. */
    ONE_SHARING,
    /** All move at once, as cops do, each free to stay put and to share a cell. */
    ALL_AT_ONCE;

    public boolean shares() {
        return this != ONE_APART;
    }
}
