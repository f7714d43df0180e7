package cordon.contest;

import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Grid;
import cordon.game.Preset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Small things done with P9169 boards throughout the workbench. */
final class Boards {
    private Boards() {}

    static Grid grid(Board board) {
        return (Grid) board.arena();
    }

    /** Orders boards by their cells, and then by their open cells. It fits in 21 bits. */
    static int bulk(Board board) {
        Grid grid = grid(board);
        return grid.size() << 10 | (grid.size() - grid.walls().count() - 1);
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
