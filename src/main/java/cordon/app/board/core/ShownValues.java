package cordon.app.board.core;

import cordon.analysis.Appraisal;
import cordon.analysis.Line;
import org.jspecify.annotations.Nullable;

/** The analysis, as far as the user may see it. */
public record ShownValues(CurrentStudy current, Analyst analyst, Focus focus) {
    /** The line, or null while it is unknown or hidden. */
    public @Nullable Line line() {
        return focus.hidesValues() ? null : analyst.line();
    }

    /** The worth of the position in view and of its moves, or null while that is unknown or hidden. */
    public @Nullable Appraisal appraisal() {
        Line line = line();
        return line == null ? null : line.appraisals().get(current.study().at());
    }
}
