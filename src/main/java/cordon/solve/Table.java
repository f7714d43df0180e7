package cordon.solve;

import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import org.jspecify.annotations.Nullable;

/** The value of every position of a game. */
public interface Table {
    Game game();

    /** The value of any position with every piece on a cell that its side is allowed, ended games included. */
    Value value(Position position);

    Histogram histogram();

    /** One of the census's positions with this value and side to move, or null if there is none. */
    @Nullable
    Position example(Value value, Side turn);

    default Census census() {
        return histogram().census();
    }
}
