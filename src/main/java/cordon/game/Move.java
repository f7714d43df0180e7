package cordon.game;

import java.util.List;

/** One ply: a step for each piece that takes part in it. */
public record Move(List<Step> steps) {
    public record Step(int from, int to) {}

    public static Move of(int from, int to) {
        return new Move(List.of(new Step(from, to)));
    }
}
