package cordon.cli.cops;

import cordon.analysis.cops.CopAnswer;
import cordon.analysis.cops.CopRules;
import cordon.problem.cops.TableForm;

/** What is printed for each graph, of those that are proved to need at least so many cops. */
public record Printing(Form form, int leastCops) {
    /** The kinds of output. */
    public enum Form {
        ANSWERS,
        CODES,
        CSV,
        TALLY
    }

    /** What comes before the first graph. */
    public String head(CopRules rules) {
        return form == Form.CSV ? TableForm.CSV.head(rules) : "";
    }

    public boolean keeps(CopAnswer answer) {
        return answer.leastCops() >= leastCops;
    }

    void append(String code, CopAnswer answer, StringBuilder lines) {
        if (keeps(answer)) {
            switch (form) {
                case ANSWERS -> lines.append(answer.text()).append('\n');
                case CODES -> lines.append(code).append('\n');
                case CSV -> lines.append(TableForm.CSV.row(code, answer));
                case TALLY -> {}
            }
        }
    }
}
