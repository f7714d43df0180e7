package cordon.problem;

import cordon.format.link.SketchLink;
import cordon.format.link.StudyLink;
import cordon.game.Board;
import cordon.game.Study;
import cordon.game.Value;
import cordon.token.Sketch;
import org.jspecify.annotations.Nullable;

/** What a case looks like in a list, and what a click on it opens. */
public sealed interface Preview {
    /** The fragment of a link that opens it, or null if it is too large to draw. */
    default @Nullable String link() {
        if (this instanceof OnBoard game) {
            return StudyLink.write(Study.of(game.board()));
        }
        return this instanceof OnTokenGraph game ? SketchLink.write(game.sketch()) : null;
    }

    /**
     * A game to open on the Board tab.
     *
     * @param withPieces whether its small picture shows the pieces
     * @param value gives the answer its colour; null for none
     */
    record OnBoard(
            Board board, boolean withPieces, @Nullable Value value) implements Preview {}

    /** A game to open in the lesson on token games. */
    record OnTokenGraph(Sketch sketch) implements Preview {}

    /** The case is too large to draw. If it is the only one, the job that reads it answers it too. */
    record None() implements Preview {}
}
