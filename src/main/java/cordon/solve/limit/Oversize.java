package cordon.solve.limit;

import cordon.game.Game;
import cordon.game.Grid;
import cordon.game.Rules;
import cordon.solve.Method;
import cordon.solve.Solver;
import cordon.text.Message;
import cordon.text.Refusal;

/** Says why a board is past the memory limit, and what would fit. */
public final class Oversize {
    private Oversize() {}

    /** Returns the bytes that a game would take, or throws a {@link Refusal} if they are past the limit. */
    public static long check(long bytes, Rules rules, Game game, Method method) {
        if (bytes > Memory.LIMIT) {
            throw new Refusal(explain(rules, game, method));
        }
        return bytes;
    }

    private static Message explain(Rules rules, Game game, Method method) {
        Solver solver = method.solver();
        int side = Grid.MIN_ROWS;
        while (side < Grid.MAX_SIDE
                && solver.bytesForTable(Game.of(rules, Grid.empty(side + 1, side + 1))) <= Memory.LIMIT) {
            side++;
        }
        boolean bitsWould = Method.BITS.solver().bytesForTable(game) <= Memory.LIMIT;
        return Message.of(
                bitsWould ? "memory.overButBitsFits" : "memory.over",
                method.id(),
                Memory.size(solver.bytesForTable(game)),
                Memory.size(Memory.LIMIT),
                side,
                side * side);
    }
}
