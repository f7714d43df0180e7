package cordon.analysis;

import cordon.game.Move;
import cordon.game.Value;

/** A move and what it is worth, with the move itself counted, so that the best one matches the position's value. */
public record RatedMove(Move move, Value value) {}
