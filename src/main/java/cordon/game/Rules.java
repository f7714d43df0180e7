package cordon.game;

import org.jspecify.annotations.Nullable;

/**
 * The rules of a chase game, whatever the arena.
 *
 * @param stuckLoses whether a side with no legal move loses; otherwise the game ends undecided
 * @param undecidedWinner who wins a game that nobody can force to an end, with no distance; null if that is a draw
 */
public record Rules(
        SideRules runner,
        SideRules guards,
        int guardCount,
        GuardTurn guardTurn,
        Side starts,
        boolean stuckLoses,
        @Nullable Side undecidedWinner) {
    public static final int MOST_GUARDS = 5;

    public SideRules of(Side side) {
        return side == Side.RUNNER ? runner : guards;
    }

    public Rules with(Side side, SideRules changed) {
        return side == Side.RUNNER
                ? new Rules(changed, guards, guardCount, guardTurn, starts, stuckLoses, undecidedWinner)
                : new Rules(runner, changed, guardCount, guardTurn, starts, stuckLoses, undecidedWinner);
    }

    public Rules withGuardTurn(GuardTurn changed) {
        return new Rules(runner, guards, guardCount, changed, starts, stuckLoses, undecidedWinner);
    }

    public Rules withStarts(Side changed) {
        return new Rules(runner, guards, guardCount, guardTurn, changed, stuckLoses, undecidedWinner);
    }

    public Rules withStuckLoses(boolean changed) {
        return new Rules(runner, guards, guardCount, guardTurn, starts, changed, undecidedWinner);
    }

    public Rules withGuardCount(int changed) {
        return new Rules(runner, guards, changed, guardTurn, starts, stuckLoses, undecidedWinner);
    }

    public Rules withUndecidedWinner(@Nullable Side changed) {
        return new Rules(runner, guards, guardCount, guardTurn, starts, stuckLoses, changed);
    }

    /** Who wins a position of this value, counting undecided games as these rules do; null for a draw. */
    public @Nullable Side winner(Value value) {
        return value.decided() ? value.winner() : undecidedWinner;
    }
}
