package cordon.problem.p9169;

import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Grid;
import cordon.game.Preset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Helpers for P9169 boards, which are always on a grid. */
final class Boards {
    private Boards() {}

    static Grid grid(Board board) {
        return (Grid) board.arena();
    }

    /** A board that the judge could give, of three cells or more, with about this share of the rest walled. */
    static Board random(Random random, int rows, int columns, int wallPercent) {
        int size = rows * columns;
        int runner = columns + random.nextInt(size - columns);
        List<Integer> guards = new ArrayList<>();
        while (guards.size() < 2) {
            int cell = random.nextInt(size);
            if (cell != runner && !guards.contains(cell)) {
                guards.add(cell);
            }
        }
        Cells walls = Cells.where(
                size, cell -> random.nextInt(100) < wallPercent && cell != runner && !guards.contains(cell));
        return Board.of(Preset.PAWN, new Grid(rows, columns, walls), runner, guards);
    }
}
