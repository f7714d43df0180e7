package cordon.game;

import cordon.game.MovePattern.Offset;
import java.util.Arrays;

/** A rectangle of cells, numbered row by row from the top left. */
public record Grid(int rows, int columns, Cells walls) implements Arena {
    public static final int MIN_ROWS = 2;
    public static final int MIN_COLUMNS = 1;
    public static final int MAX_SIDE = 32;

    public static Grid empty(int rows, int columns) {
        return new Grid(rows, columns, Cells.NONE);
    }

    public static boolean fits(int rows, int columns) {
        return rows >= MIN_ROWS && columns >= MIN_COLUMNS && rows <= MAX_SIDE && columns <= MAX_SIDE;
    }

    @Override
    public int size() {
        return rows * columns;
    }

    /** The cell in a row and column, both counted from 0. */
    public int cell(int row, int column) {
        return row * columns + column;
    }

    public int row(int cell) {
        return cell / columns;
    }

    public int column(int cell) {
        return cell % columns;
    }

    public boolean contains(int row, int column) {
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }

    public Grid withWalls(Cells changed) {
        return new Grid(rows, columns, changed);
    }

    @Override
    public boolean isWall(int cell) {
        return walls.has(cell);
    }

    @Override
    public int cellAt(double x, double y) {
        return x >= 0 && y >= 0 && x < columns && y < rows ? cell((int) y, (int) x) : -1;
    }

    @Override
    public int neighbour(int cell, int right, int down) {
        return contains(row(cell) + down, column(cell) + right) ? cell + down * columns + right : cell;
    }

    @Override
    public Role role(SideRules rules) {
        Cells open = Cells.where(size(), cell -> !walls.has(cell));
        Offset[] offsets = rules.moves().offsets().toArray(new Offset[0]);
        int[][] targets = new int[size()][];
        for (int cell = 0; cell < targets.length; cell++) {
            targets[cell] = open.has(cell) ? targets(cell, offsets) : new int[0];
        }
        return new Role(open, targets, goal(rules), rules.contact());
    }

    /** The cells on which a side wins by arriving. */
    public Cells goal(SideRules rules) {
        return rules.home() == Home.TOP_ROW ? Cells.where(columns, cell -> !walls.has(cell)) : Cells.NONE;
    }

    private int[] targets(int from, Offset[] offsets) {
        int[] found = new int[offsets.length];
        int count = 0;
        for (Offset offset : offsets) {
            int row = row(from) + offset.down();
            int column = column(from) + offset.right();
            if (contains(row, column) && !walls.has(cell(row, column))) {
                found[count++] = cell(row, column);
            }
        }
        return count == found.length ? found : Arrays.copyOf(found, count);
    }

    @Override
    public double x(int cell) {
        return column(cell) + 0.5;
    }

    @Override
    public double y(int cell) {
        return row(cell) + 0.5;
    }

    @Override
    public String name(int cell) {
        return "(" + (row(cell) + 1) + "," + (column(cell) + 1) + ")";
    }
}
