package cordon.solve;

import cordon.game.Ending;
import cordon.game.Game;
import cordon.game.Move;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks a whole table against the rules alone, sharing no code with the solvers. Each position must be worth its
 * ending or its best move. Only the true table passes: a win's distance leads down to a real ending, and by induction
 * on the distance no real win can be marked undecided.
 */
public final class Verifier {
    /** A position whose stored value is not the one that its ending or its successors give. */
    public record Fault(Position position, Value stored, Value expected) {}

    private final Table table;
    private final Game game;
    private final Progress progress;
    private final int[] runnerCells;
    private final int[] guardCells;

    /** 1 if the next guard must take a later cell than the last, and 0 if it may take the same. */
    private final int apart;

    private double placements = 1;
    private double checked;

    private Verifier(Table table, Progress progress) {
        this.table = table;
        this.progress = progress;
        game = table.game();
        runnerCells = game.runner().allowed().toArray();
        guardCells = game.guards().allowed().toArray();
        apart = game.guardTurn().shares() ? 0 : 1;
        for (int i = 0; i < game.guardCount(); i++) {
            placements = placements * (guardCells.length + (apart == 0 ? i : -i)) / (i + 1);
        }
    }

    /** The first position that disagrees, or null if the table is right. */
    public static @Nullable Fault firstFault(Table table, Progress progress) {
        return new Verifier(table, progress).placeGuards(new ArrayList<>(), 0);
    }

    private @Nullable Fault placeGuards(List<Integer> guards, int first) {
        if (guards.size() == game.guardCount()) {
            progress.reached(checked++ / placements);
            return placeRunner(guards);
        }
        Fault fault = null;
        for (int i = first; i < guardCells.length && fault == null; i++) {
            guards.add(guardCells[i]);
            fault = placeGuards(guards, i + apart);
            guards.remove(guards.size() - 1);
        }
        return fault;
    }

    private @Nullable Fault placeRunner(List<Integer> guards) {
        for (Side turn : Side.values()) {
            for (int runner : runnerCells) {
                Position position = new Position(runner, guards, turn);
                Value stored = table.value(position);
                Value expected = expected(position);
                if (stored.winner() != expected.winner() || stored.plies() != expected.plies()) {
                    return new Fault(position, stored, expected);
                }
            }
        }
        return null;
    }

    private Value expected(Position position) {
        Value best = null;
        for (Move move : game.moves(position)) {
            Value value = table.value(position.after(move));
            if (best == null || value.meritFor(position.turn()) > best.meritFor(position.turn())) {
                best = value;
            }
        }
        if (best != null) {
            return best.onePlyEarlier();
        }
        Ending ending = game.ending(position);
        return ending == null ? Value.UNDECIDED : ending.value();
    }
}
