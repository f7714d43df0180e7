package cordon.game;

/** Where a game is played: cells numbered from 0, each with a place to draw it. */
public sealed interface Arena permits Grid {
    /** One more than the highest cell number. Walls have numbers too, so an edit never renumbers a cell. */
    int size();

    boolean isWall(int cell);

    /** The cell that is drawn at a point, or -1. */
    int cellAt(double x, double y);

    /** The next cell as drawn, one way along one axis, or the same cell if there is none. */
    int neighbour(int cell, int right, int down);

    /** How the side plays here. */
    Role role(SideRules rules);

    /** Where the cell's centre is drawn, in cell widths from the left. */
    double x(int cell);

    /** Where the cell's centre is drawn, in cell widths from the top. */
    double y(int cell);

    /** How far a point is from the cell's centre as drawn, in cell widths. */
    default double distance(int cell, double x, double y) {
        double across = x(cell) - x;
        double down = y(cell) - y;
        return Math.sqrt(across * across + down * down);
    }

    /** What people call the cell. */
    String name(int cell);
}
