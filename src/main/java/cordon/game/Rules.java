package cordon.game;

import org.jspecify.annotations.Nullable;

/**
 * The rules of a chase game, whatever the arena.
 *
 * @param stuckLoses whether a side with no legal move loses; otherwise the game ends undecided
 * @param undecidedWinner who wins a game that nobody can force to an end, with no distance; null if that is a draw
 * @param runnerSpeed the most moves that the runner makes in one turn, never through a guard's cell
 */
public record Rules(
        SideRules runner,
        SideRules guards,
        int guardCount,
        GuardTurn guardTurn,
        Side starts,
        boolean stuckLoses,
        @Nullable Side undecidedWinner,
        int runnerSpeed) {
    public static final int MOST_GUARDS = 5;

    /** No arena has more cells, so a greater speed would change nothing. */
    public static final int TOP_SPEED = 1024;

    /** Rules in which the runner makes one move a turn. */
    public Rules(
            SideRules runner,
            SideRules guards,
            int guardCount,
            GuardTurn guardTurn,
            Side starts,
            boolean stuckLoses,
            @Nullable Side undecidedWinner) {
        this(runner, guards, guardCount, guardTurn, starts, stuckLoses, undecidedWinner, 1);
    }

    public SideRules of(Side side) {
        return side == Side.RUNNER ? runner : guards;
    }

    public Rules with(Side side, SideRules changed) {
        return side == Side.RUNNER
                ? new Rules(changed, guards, guardCount, guardTurn, starts, stuckLoses, undecidedWinner, runnerSpeed)
                : new Rules(runner, changed, guardCount, guardTurn, starts, stuckLoses, undecidedWinner, runnerSpeed);
    }

    public Rules withGuardTurn(GuardTurn changed) {
        return new Rules(runner, guards, guardCount, changed, starts, stuckLoses, undecidedWinner, runnerSpeed);
    }

    public Rules withStarts(Side changed) {
        return new Rules(runner, guards, guardCount, guardTurn, changed, stuckLoses, undecidedWinner, runnerSpeed);
    }

    public Rules withStuckLoses(boolean changed) {
        return new Rules(runner, guards, guardCount, guardTurn, starts, changed, undecidedWinner, runnerSpeed);
    }

    public Rules withGuardCount(int changed) {
        return new Rules(runner, guards, changed, guardTurn, starts, stuckLoses, undecidedWinner, runnerSpeed);
    }

    public Rules withUndecidedWinner(@Nullable Side changed) {
        return new Rules(runner, guards, guardCount, guardTurn, starts, stuckLoses, changed, runnerSpeed);
    }

    public Rules withRunnerSpeed(int changed) {
        return new Rules(runner, guards, guardCount, guardTurn, starts, stuckLoses, undecidedWinner, changed);
    }

    /** Who wins a position of this value, counting undecided games as these rules do; null for a draw. */
    public @Nullable Side winner(Value value) {
        return value.decided() ? value.winner() : undecidedWinner;
    }
}
