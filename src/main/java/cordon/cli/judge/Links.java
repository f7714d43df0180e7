package cordon.cli.judge;

import cordon.format.link.AnswerFields;
import cordon.format.link.Fields;
import cordon.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Links into the page.
 *
 * @param page its address
 */
public record Links(String page) {
    /** The lesson on what goes wrong when a search remembers its results on a cycle. */
    String lesson() {
        return page + "#" + new Fields().put("tab", "learn").put("lesson", "1").write();
    }

    /** Opens the first case that the program got wrong, with both answers. Null if it is too large to draw. */
    <C> @Nullable String position(Problem<C> problem, Trial<C> trial) {
        int index = trial.firstWrong();
        String printed = index < trial.printed().size()
                ? trial.printed().get(index)
                : trial.verdict().name();
        String link = problem.preview(trial.cases().get(index), null).link();
        return link == null
                ? null
                : page + "#" + new AnswerFields(printed, trial.answers().get(index)).addTo(link);
    }
}
