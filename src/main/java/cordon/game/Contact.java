package cordon.game;

/** What moving onto an enemy does for the side that moves. */
public enum Contact {
    WINS,
    ILLEGAL,
    LOSES
}
