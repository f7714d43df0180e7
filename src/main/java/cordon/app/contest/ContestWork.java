package cordon.app.contest;

import cordon.app.workspace.ItemFormat;
import cordon.format.output.Results;
import cordon.problem.Problem;
import cordon.problem.Problems;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An input and a program's output for it.
 *
 * @param problem the one that the user insists on, or null to have it recognised
 * @param shrunk whether Cordon made the input from a failing case
 */
public record ContestWork(
        String input, String output, @Nullable Problem<?> problem, boolean shrunk) {
    public static final ContestWork EMPTY = new ContestWork("", "", null, false);

    /** A browser stores only a few million characters for a site, and the other items need their share. */
    private static final int LONGEST_STORED = 200_000;

    static final ItemFormat<ContestWork> FORMAT = new ItemFormat<>() {
        @Override
        public String tab() {
            return "contest";
        }

        @Override
        public Map<String, String> write(ContestWork work) {
            Map<String, String> content = new HashMap<>(Map.of("input", work.input, "output", work.output));
            if (work.problem != null) {
                content.put("format", work.problem.id());
            }
            if (work.shrunk) {
                content.put("shrunk", "1");
            }
            return content;
        }

        @Override
        public ContestWork read(Map<String, String> content) {
            String format = ItemFormat.text(content, "format");
            return new ContestWork(
                    ItemFormat.text(content, "input"),
                    ItemFormat.text(content, "output"),
                    format.isEmpty() ? null : Problems.named(format),
                    content.containsKey("shrunk"));
        }

        @Override
        public boolean tooLargeToStore(ContestWork work) {
            return Math.max(work.input.length(), work.output.length()) > LONGEST_STORED;
        }
    };

    public ContestWork withInput(String text) {
        return new ContestWork(text, output, problem, false);
    }

    /** A results file is welcome as the output too, and becomes the input. */
    public ContestWork withOutput(String text) {
        return text.startsWith(Results.SIGNATURE) ? withInput(text) : new ContestWork(input, text, problem, shrunk);
    }

    public ContestWork withProblem(@Nullable Problem<?> chosen) {
        return new ContestWork(input, output, chosen, shrunk);
    }

    public boolean isBlank() {
        return input.isEmpty() && output.isEmpty();
    }
}
