package cordon.game;

/**
 * The rules of a chase game, whatever the arena.
 *
 * @param stuckLoses whether a side with no legal move loses; otherwise the game ends undecided
 */
public record Rules(
        SideRules runner, SideRules guards, int guardCount, GuardTurn guardTurn, Side starts, boolean stuckLoses) {
    public SideRules of(Side side) {
        return side == Side.RUNNER ? runner : guards;
    }

    public Rules with(Side side, SideRules changed) {
        return side == Side.RUNNER
                ? new Rules(changed, guards, guardCount, guardTurn, starts, stuckLoses)
                : new Rules(runner, changed, guardCount, guardTurn, starts, stuckLoses);
    }

    public Rules withGuardTurn(GuardTurn changed) {
        return new Rules(runner, guards, guardCount, changed, starts, stuckLoses);
    }

    public Rules withStarts(Side changed) {
        return new Rules(runner, guards, guardCount, guardTurn, changed, stuckLoses);
    }

    public Rules withStuckLoses(boolean changed) {
        return new Rules(runner, guards, guardCount, guardTurn, starts, changed);
    }
}
