package cordon.game;

import org.jspecify.annotations.Nullable;

/**
 * A game against the computer, with the analysis hidden.
 *
 * @param side the one that the user plays
 * @param goal for a puzzle, the least that the user must make of the starting position; null in a free game
 * @param title a puzzle's, in its maker's words; may be empty
 */
public record Challenge(Side side, @Nullable Value goal, String title) {
    public static final int LONGEST_TITLE = 80;

    public static Challenge free(Side side) {
        return new Challenge(side, null, "");
    }
}
