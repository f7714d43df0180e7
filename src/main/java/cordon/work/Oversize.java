package cordon.work;

import cordon.game.Game;
import cordon.game.Grid;
import cordon.solve.Method;
import cordon.solve.Solver;
import cordon.text.Message;

/** Says why a board is past the memory limit, and what would fit. */
final class Oversize {
    private Oversize() {}

    static Message explain(TableKey key, Engine engine) {
        Solver solver = engine.solver(key.method());
        Game game = key.game();
        int side = Grid.MIN_ROWS;
        while (side < Grid.MAX_SIDE
                && solver.bytesForTable(Game.of(key.rules(), Grid.empty(side + 1, side + 1))) <= Memory.LIMIT) {
            side++;
        }
        boolean bitsWould = engine.solver(Method.BITS).bytesForTable(game) <= Memory.LIMIT;
        return Message.of(
                bitsWould ? "memory.overButBitsFits" : "memory.over",
                key.method().id(),
                Memory.size(solver.bytesForTable(game)),
                Memory.size(Memory.LIMIT),
                side,
                side * side);
    }
}
