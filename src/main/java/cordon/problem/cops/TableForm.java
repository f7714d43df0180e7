package cordon.problem.cops;

import cordon.analysis.cops.CopAnswer;
import cordon.analysis.cops.CopRules;
import cordon.format.graph.code.GraphCode;
import cordon.format.scan.Characters;
import org.jspecify.annotations.Nullable;

/** The ways to save a table of graphs and their answers. Each part that it gives ends with a line feed, or is empty. */
public enum TableForm {
    CSV("graphs.csv") {
        @Override
        public String head(CopRules rules) {
            return "code,order,size," + (rules.lazy() ? "lazy_" : "") + "cop_number"
                    + (rules.speed() > 1 ? "_speed_" + rules.speed() : "") + ",capture_time\n";
        }

        /** A spreadsheet takes a cell that opens with {@code @} for a formula. No other character of a code does that. */
        @Override
        public String row(String code, @Nullable CopAnswer answer) {
            return (code.charAt(0) == '@' ? "'" : "") + code + "," + GraphCode.vertices(code) + ","
                    + GraphCode.size(code) + "," + cops(answer) + "," + rounds(answer) + "\n";
        }
    },
    GRAPH6("graphs.g6") {
        @Override
        public String row(String code, @Nullable CopAnswer answer) {
            return GraphCode.plain(code) + "\n";
        }
    },
    LATEX("graphs.tex") {
        @Override
        public String head(CopRules rules) {
            return "\\begin{tabular}{lrrrr}\n\\hline\nCode & Order & Size & "
                    + (rules.lazy() ? "Lazy cop number" : "Cop number")
                    + (rules.speed() > 1 ? " (speed " + rules.speed() + ")" : "") + " & Capture time \\\\\n\\hline\n";
        }

        @Override
        public String row(String code, @Nullable CopAnswer answer) {
            StringBuilder row = new StringBuilder("\\texttt{");
            for (int i = 0; i < code.length(); i++) {
                char c = code.charAt(i);
                row.append(Characters.letter(c) ? String.valueOf(c) : sign(c));
            }
            return row + "} & " + GraphCode.vertices(code) + " & " + GraphCode.size(code) + " & "
                    + cops(answer).replace(">", "$>$") + " & " + rounds(answer) + " \\\\\n";
        }

        /**
         * A sign is set by its number, in a group of its own, so that it is neither a command nor part of a ligature.
         * TeX's fonts have a quotation mark at the backquote's number, so that one goes by name.
         */
        private String sign(char c) {
            return c == '`' ? "{\\textasciigrave}" : "{\\char" + (int) c + "}";
        }

        @Override
        public String foot() {
            return "\\hline\n\\end{tabular}\n";
        }
    };

    private final String fileName;

    TableForm(String fileName) {
        this.fileName = fileName;
    }

    public String fileName() {
        return fileName;
    }

    public String head(CopRules rules) {
        return "";
    }

    /** The answer is null if it is not known yet. */
    public abstract String row(String code, @Nullable CopAnswer answer);

    public String foot() {
        return "";
    }

    private static String cops(@Nullable CopAnswer answer) {
        return answer == null ? "" : CopAnswer.copsText(answer.rank());
    }

    private static String rounds(@Nullable CopAnswer answer) {
        return answer == null || !answer.exact() ? "" : String.valueOf(answer.rounds());
    }
}
