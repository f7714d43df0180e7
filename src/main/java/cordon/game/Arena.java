package cordon.game;

/** Where a game is played: cells numbered from 0, each with a place to draw it. */
public sealed interface Arena permits Grid {
    /** One more than the highest cell number. Walls have numbers too, so an edit never renumbers a cell. */
    int size();

    /** How the side plays here. */
    Role role(SideRules rules);

    /** Where the cell's centre is drawn, in cell widths from the left. */
    double x(int cell);

    /** Where the cell's centre is drawn, in cell widths from the top. */
    double y(int cell);

    /** What people call the cell. */
    String name(int cell);
}
