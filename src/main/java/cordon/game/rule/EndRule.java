package cordon.game.rule;

import cordon.game.Contact;
import cordon.game.Game;
import cordon.game.Side;
import org.jspecify.annotations.Nullable;

/**
 * Who has won once a move has been made. The runner's goal is checked first, then the guards' goal, then contact. Having
 * no move comes after all three; see {@link Game#ending}.
 */
public final class EndRule {
    private EndRule() {}

    /**
     * The winner, or null if the game goes on.
     *
     * @param mover the side that has just moved
     * @param runnerHome whether the runner stands on a goal of its own
     * @param guardHome whether a guard stands on a goal of the guards
     * @param contact whether the runner shares a cell with a guard
     */
    public static @Nullable Side winner(Game game, Side mover, boolean runnerHome, boolean guardHome, boolean contact) {
        if (runnerHome) {
            return Side.RUNNER;
        }
        if (guardHome) {
            return Side.GUARDS;
        }
        if (contact) {
            return game.role(mover).contact() == Contact.LOSES ? mover.other() : mover;
        }
        return null;
    }
}
