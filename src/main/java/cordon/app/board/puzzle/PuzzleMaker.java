package cordon.app.board.puzzle;

import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Feature;
import cordon.app.board.core.Pane;
import cordon.app.board.core.ShownValues;
import org.jspecify.annotations.Nullable;

/** Makes a puzzle of the position in view. */
public record PuzzleMaker(CurrentStudy current, ShownValues values) implements Feature {
    public static final Pane PANE = new Pane("puzzle", "design", Pane.Needs.NOTHING);

    @Override
    public Pane pane() {
        return PANE;
    }

    /** Null while the position is not solved, or if nothing is left to play in it. */
    public @Nullable PuzzleDraft draft() {
        return PuzzleDraft.of(current.study(), values.line());
    }
}
