package cordon.web.paint;

import cordon.game.Arena;
import cordon.game.Grid;

/**
 * Where an arena lies on a canvas, in CSS pixels.
 *
 * @param unit the width of a cell
 * @param labelled whether there is room for the names of rows and columns
 */
public record Viewport(double left, double top, double unit, boolean labelled) {
    private static final double LABEL_MARGIN = 20;
    private static final double EDGE = 2;
    private static final double LARGEST_UNIT = 112;

    /** As large as fits, centred, with cell edges on whole device pixels. */
    public static Viewport fit(Arena arena, Pen pen, boolean labelled) {
        Grid grid = (Grid) arena;
        double margin = labelled ? LABEL_MARGIN : EDGE;
        double across = pen.width() - margin - EDGE;
        double down = pen.height() - margin - EDGE;
        double unit = Math.min(LARGEST_UNIT, Math.min(across / grid.columns(), down / grid.rows()));
        unit = Math.max(1 / pen.ratio(), pen.snap(unit));
        return new Viewport(
                pen.snap(Math.max(margin, (pen.width() - unit * grid.columns()) / 2)),
                pen.snap(margin + (down - unit * grid.rows()) / 2),
                unit,
                labelled);
    }

    public double x(double cells) {
        return left + cells * unit;
    }

    public double y(double cells) {
        return top + cells * unit;
    }

    public double cellsAcross(double x) {
        return (x - left) / unit;
    }

    public double cellsDown(double y) {
        return (y - top) / unit;
    }
}
