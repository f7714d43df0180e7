package cordon.game;

import java.util.ArrayList;
import java.util.List;

/** How a piece moves on a grid. Neither walls in between nor pieces block a leap. */
public record MovePattern(List<Offset> offsets) {
    /** One step orthogonally: {@code W} in Betza notation. */
    public static final MovePattern STEP = orthogonal(1);

    /** One step up, left or right: {@code fsW}. */
    public static final MovePattern PAWN =
            new MovePattern(List.of(new Offset(-1, 0), new Offset(0, -1), new Offset(0, 1)));

    /** One or two cells orthogonally: {@code WD}. */
    public static final MovePattern STEP_OR_LEAP = orthogonal(1, 2);

    /** A leap by so many rows down and columns to the right. */
    public record Offset(int down, int right) {}

    private static MovePattern orthogonal(int... lengths) {
        List<Offset> offsets = new ArrayList<>();
        for (int n : lengths) {
            offsets.addAll(List.of(new Offset(-n, 0), new Offset(0, -n), new Offset(0, n), new Offset(n, 0)));
        }
        return new MovePattern(offsets);
    }
}
