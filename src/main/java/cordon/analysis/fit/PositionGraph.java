package cordon.analysis.fit;

import cordon.game.Position;

/** Numbered positions and the moves between them. */
interface PositionGraph {
    /** One more than the highest number. */
    int numbers();

    /** Whether a number stands for a position at all. */
    boolean has(int number);

    int number(Position position);

    /** The side to move, as 0 or 1, plus the colour of every piece's cell. */
    int colourSum(int number, Colouring colours);

    /** Room for any position's successors. */
    int[] newList();

    /** Lists the positions that the legal moves lead to, and returns how many. */
    int successors(int number, int[] list);
}
