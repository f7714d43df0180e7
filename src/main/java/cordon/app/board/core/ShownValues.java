package cordon.app.board.core;

import cordon.analysis.Appraisal;
import cordon.analysis.Line;
import cordon.game.Value;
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

    /** The worth of the position in view, which may be known before that of its moves. Null while it is unknown or hidden. */
    @Nullable
    Value value() {
        Appraisal appraisal = appraisal();
        if (appraisal != null) {
            return appraisal.value();
        }
        return focus.hidesValues() ? null : analyst.earlyVerdict();
    }
}
