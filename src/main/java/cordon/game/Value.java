package cordon.game;

import org.jspecify.annotations.Nullable;

/**
 * What a position is worth under best play, in which the winner hurries and the loser delays.
 *
 * @param winner null when neither side can force a win
 * @param plies until the game ends; 0 when it is undecided
 */
public record Value(@Nullable Side winner, int plies) {
    public static final Value UNDECIDED = new Value(null, 0);

    public static Value win(Side winner, int plies) {
        return new Value(winner, plies);
    }

    public boolean decided() {
        return winner != null;
    }

    /** The worth of a move that leads to this value: the same result, with the move counted. */
    public Value onePlyEarlier() {
        return decided() ? new Value(winner, plies + 1) : this;
    }

    /** A number that is higher the more the side prefers this value. */
    public int meritFor(Side side) {
        if (winner == null) {
            return 0;
        }
        return winner == side ? Integer.MAX_VALUE - plies : plies - Integer.MAX_VALUE;
    }
}
