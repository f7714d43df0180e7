package cordon.solve;

import cordon.game.Ending;
import cordon.game.Game;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Solves a small game straight from the definition of a value, with nothing but the rules. */
public final class NaiveSolver {
    private NaiveSolver() {}

    /** The value of every position, ended games included. */
    public static Map<Position, Value> solve(Game game) {
        Map<Position, Value> values = new LinkedHashMap<>();
        Map<Position, List<Position>> open = new HashMap<>();
        for (Position position : positions(game)) {
            Ending ending = game.ending(position);
            values.put(position, ending == null ? Value.UNDECIDED : ending.value());
            if (ending == null) {
                open.put(
                        position,
                        game.moves(position).stream().map(position::after).toList());
            }
        }
        for (int plies = 1; ; plies++) {
            Map<Position, Value> settled = new HashMap<>();
            for (var entry : open.entrySet()) {
                Side mover = entry.getKey().turn();
                if (entry.getValue().stream().anyMatch(next -> values.get(next).winner() == mover)) {
                    settled.put(entry.getKey(), Value.win(mover, plies));
                } else if (entry.getValue().stream()
                        .allMatch(next -> values.get(next).decided())) {
                    settled.put(entry.getKey(), Value.win(mover.other(), plies));
                }
            }
            if (settled.isEmpty()) {
                return values;
            }
            values.putAll(settled);
            settled.keySet().forEach(open::remove);
        }
    }

    /** Every placement, with either side to move. */
    public static List<Position> positions(Game game) {
        List<Position> positions = new ArrayList<>();
        place(game, new ArrayList<>(), 0, positions);
        return positions;
    }

    private static void place(Game game, List<Integer> guards, int first, List<Position> positions) {
        if (guards.size() == game.guardCount()) {
            for (int runner : game.runner().allowed().toArray()) {
                positions.add(new Position(runner, guards, Side.RUNNER));
                positions.add(new Position(runner, guards, Side.GUARDS));
            }
            return;
        }
        for (int cell = first; cell < game.cells(); cell++) {
            if (game.guards().allowed().has(cell)) {
                guards.add(cell);
                place(game, guards, game.guardTurn().shares() ? cell : cell + 1, positions);
                guards.remove(guards.size() - 1);
            }
        }
    }
}
