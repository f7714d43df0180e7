package cordon.game;

/** Why a game is over, and its value there. */
public record Ending(Cause cause, Value value) {
    public enum Cause {
        GOAL,
        CONTACT,
        NO_MOVE
    }
}
