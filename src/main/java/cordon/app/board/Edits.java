package cordon.app.board;

import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Grid;
import cordon.game.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The ways of changing a board. Each keeps it sound: no piece on a wall or on another piece. */
public final class Edits {
    private static final int NO_CELL = -1;

    private Edits() {}

    static boolean isFree(Board board, int cell) {
        return !board.occupied(cell) && !board.arena().isWall(cell);
    }

    static Board withWall(Board board, int cell, boolean wall) {
        if (board.arena() instanceof Grid grid && !board.occupied(cell)) {
            return board.withArena(grid.withWalls(grid.walls().with(cell, wall)));
        }
        return board;
    }

    static Board withoutPiece(Board board, int cell) {
        List<Integer> guards = new ArrayList<>(board.guards());
        guards.remove(Integer.valueOf(cell));
        return board.withPieces(board.runner() == cell ? Board.ABSENT : board.runner(), guards);
    }

    static Board erased(Board board, int cell) {
        return withWall(withoutPiece(board, cell), cell, false);
    }

    static Board moved(Board board, int from, int to) {
        if (!board.occupied(from) || !isFree(board, to)) {
            return board;
        }
        return placed(withoutPiece(board, from), board.runner() == from ? Side.RUNNER : Side.GUARDS, to);
    }

    /** Puts a piece in place of whatever is there. When all guards are out, the nearest one moves. */
    static Board placed(Board board, Side side, int cell) {
        Board cleared = erased(board, cell);
        if (side == Side.RUNNER) {
            return cleared.withPieces(cell, cleared.guards());
        }
        List<Integer> guards = new ArrayList<>(cleared.guards());
        if (cleared.missing(Side.GUARDS) == 0) {
            guards.sort((a, b) -> Double.compare(distance(board, a, cell), distance(board, b, cell)));
            guards.remove(0);
        }
        guards.add(cell);
        return cleared.withPieces(cleared.runner(), guards);
    }

    public static Board cleared(Board board) {
        Board bare = board.withPieces(Board.ABSENT, List.of());
        return board.arena() instanceof Grid grid ? bare.withArena(grid.withWalls(Cells.NONE)) : bare;
    }

    /** Keeps the top left. A piece that would fall off moves to the nearest free cell, if there is one. */
    public static Board resized(Board board, Grid old, int rows, int columns) {
        Cells walls = Cells.where(rows * columns, cell -> {
            int row = cell / columns;
            int column = cell % columns;
            return old.contains(row, column) && old.walls().has(old.cell(row, column));
        });
        Grid grid = new Grid(rows, columns, walls);
        Board resized = board.withArena(grid).withPieces(Board.ABSENT, List.of());
        for (boolean inside : new boolean[] {true, false}) {
            for (Side side : Side.values()) {
                for (int cell : board.start().pieces(side)) {
                    if (cell != Board.ABSENT && grid.contains(old.row(cell), old.column(cell)) == inside) {
                        int wanted =
                                grid.cell(Math.min(old.row(cell), rows - 1), Math.min(old.column(cell), columns - 1));
                        resized = placedNear(resized, side, wanted);
                    }
                }
            }
        }
        return resized;
    }

    /** New walls and pieces at the same size, with nobody starting on a goal where that can be helped. */
    public static Board shuffled(Board board, Random random) {
        Board shuffled = cleared(board);
        int size = board.arena().size();
        for (int piece = 0; piece <= board.rules().guardCount(); piece++) {
            Side side = piece == 0 ? Side.RUNNER : Side.GUARDS;
            Cells goal = board.arena().role(board.rules().of(side)).goal();
            // The runner starts in the lower half, or its race home is over before it begins.
            int cell = side == Side.RUNNER ? size - 1 - random.nextInt((size + 1) / 2) : random.nextInt(size);
            for (int tries = 0; tries < size && goal.has(cell); tries++) {
                cell = (cell + 1) % size;
            }
            shuffled = placedNear(shuffled, side, cell);
        }
        for (int wall = 0; wall < size / 5; wall++) {
            shuffled = withWall(shuffled, random.nextInt(size), true);
        }
        return shuffled;
    }

    private static Board placedNear(Board board, Side side, int wanted) {
        int best = NO_CELL;
        for (int cell = 0; cell < board.arena().size(); cell++) {
            if (isFree(board, cell)
                    && (best == NO_CELL || distance(board, cell, wanted) < distance(board, best, wanted))) {
                best = cell;
            }
        }
        return best == NO_CELL ? board : placed(board, side, best);
    }

    private static double distance(Board board, int a, int b) {
        return board.arena().distance(a, board.arena().x(b), board.arena().y(b));
    }
}
