package cordon.web.board;

import cordon.app.board.Desk;
import cordon.app.board.Edits;
import cordon.game.Grid;
import cordon.web.dom.Stepper;

/** A pair of steppers that resize the grid. */
final class GridSize {
    private final Desk desk;
    private final Stepper rows;
    private final Stepper columns;

    /** The fields are the elements {@code PREFIXrows} and {@code PREFIXcolumns}. */
    GridSize(String prefix, Desk desk) {
        this.desk = desk;
        rows = new Stepper(prefix + "rows", Grid.MIN_ROWS, Grid.MAX_SIDE, count -> {
            if (desk.board().arena() instanceof Grid grid) {
                desk.edit(Edits.resized(desk.board(), grid, count, grid.columns()));
            }
        });
        columns = new Stepper(prefix + "columns", Grid.MIN_COLUMNS, Grid.MAX_SIDE, count -> {
            if (desk.board().arena() instanceof Grid grid) {
                desk.edit(Edits.resized(desk.board(), grid, grid.rows(), count));
            }
        });
    }

    void show() {
        if (desk.board().arena() instanceof Grid grid) {
            rows.show(grid.rows());
            columns.show(grid.columns());
        }
    }
}
