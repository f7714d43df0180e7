package cordon.format.output;

import cordon.format.Lines;
import cordon.format.Reading;
import cordon.format.output.Run.Exit;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.Scans;
import cordon.format.scan.WordScanner;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The file in which the run scripts gather a program's runs.
 *
 * <pre>
 * cordon-results 1
 * test NAME
 * &lt; a line of the input
 * &gt; a line of the output
 * exit ok | slow | timeout | crash CODE | none
 * end
 * </pre>
 *
 * Every line of a program's carries a sign, so nothing that it prints can pass for the start of another test.
 *
 * @param runs at least one
 * @param notes what was assumed
 * @param ran whether a program was run, as it was not for a folder of inputs alone
 */
public record Results<C>(List<Run<C>> runs, List<Message> notes, boolean ran) {
    /** The files of one test. */
    public record TestText(String name, String input, String output) {}

    public static final String SIGNATURE = "cordon-results";
    public static final int VERSION = 1;
    private static final String NOT_RUN = "exit none";

    public static String write(List<TestText> tests, boolean ran) {
        StringBuilder text = new StringBuilder(SIGNATURE + " " + VERSION + "\n");
        for (TestText test : tests) {
            text.append("test ").append(Characters.excerpt(test.name)).append('\n');
            appendLines(text, "< ", test.input);
            appendLines(text, "> ", test.output);
            text.append(ran ? "exit ok" : NOT_RUN).append('\n');
        }
        return text.append("end\n").toString();
    }

    private static void appendLines(StringBuilder text, String sign, String lines) {
        for (int at = 0; at < lines.length(); at = Scans.nextLine(lines, at)) {
            text.append(sign).append(lines, at, Lines.end(lines, at)).append('\n');
        }
    }

    /** Whether the text claims to be a results file, of any version. */
    public static boolean recognise(String text) {
        return new WordScanner(text, new Notes()).word().equals(SIGNATURE);
    }

    /** The input of the first test, from which the problem can be told. */
    public static String firstInput(String text) {
        StringBuilder input = new StringBuilder();
        for (int at = 0; at < text.length() && !text.startsWith("exit ", at); at = Scans.nextLine(text, at)) {
            String line = text.substring(at, Lines.end(text, at)).trim();
            input.append(line.startsWith("<") ? line.substring(1) + "\n" : "");
        }
        return input.toString();
    }

    /**
     * Reads a text that {@link #recognise} accepts. A file cut short gives the runs that are whole.
     *
     * @param reader gives the cases of one test's input
     */
    public static <C> Results<C> read(String text, Function<String, List<C>> reader) {
        WordScanner header = new WordScanner(text, new Notes());
        int number = header.line();
        header.take();
        if (header.number() != VERSION) {
            throw header.refusal("format.results.version", header.quoted(), VERSION);
        }
        Gatherer<C> gatherer = new Gatherer<>(reader);
        for (int at = Lines.start(text, ++number); at < text.length(); at = Scans.nextLine(text, at), number++) {
            gatherer.accept(text.substring(at, Lines.end(text, at)).trim(), number);
        }
        if (gatherer.runs.isEmpty()) {
            throw new Refusal(Message.of("format.results.empty"));
        }
        Message cut = Message.of("format.results.cut", gatherer.runs.size());
        return new Results<>(gatherer.runs, gatherer.ended ? List.of() : List.of(cut), gatherer.ran);
    }

    private static final class Gatherer<C> {
        final List<Run<C>> runs = new ArrayList<>();
        boolean ended;
        boolean ran;

        private final StringBuilder input = new StringBuilder();
        private final StringBuilder output = new StringBuilder();
        private final Function<String, List<C>> reader;
        private int cases;

        /** The test being read and its line; the name is empty between tests. */
        private String name = "";

        private int nameLine;

        Gatherer(Function<String, List<C>> reader) {
            this.reader = reader;
        }

        void accept(String line, int number) {
            boolean open = !name.isEmpty();
            if (open && (line.startsWith("<") || line.startsWith(">"))) {
                (line.charAt(0) == '<' ? input : output)
                        .append(line, 1, line.length())
                        .append('\n');
            } else if (open && line.startsWith("exit ")) {
                runs.add(new Run<>(name, readInput(), output.toString(), exit(line, number)));
                ran |= !line.equals(NOT_RUN);
                name = "";
                input.setLength(0);
                output.setLength(0);
            } else if (!open && !ended && line.startsWith("test ")) {
                name = Characters.excerpt(line.substring("test ".length()));
                nameLine = number;
            } else if (!open && line.equals("end")) {
                ended = true;
            } else if (!line.isEmpty() && !line.startsWith("```")) {
                throw damaged(line, number);
            }
        }

        private List<C> readInput() {
            List<C> read;
            try {
                read = reader.apply(input.toString());
            } catch (Refusal refusal) {
                Message cause = Message.of("format.results.input", name, refusal.reason());
                throw new Refusal(cause, nameLine + refusal.line());
            }
            cases += read.size();
            if (cases > Reading.MAX_BOARDS) {
                throw WordScanner.refusalAt(nameLine, Message.of("format.boards.limit", Reading.MAX_BOARDS));
            }
            return read;
        }

        private static Exit exit(String line, int number) {
            return switch (line.startsWith("exit crash") ? "exit crash" : line) {
                case "exit ok", NOT_RUN -> Exit.IN_TIME;
                case "exit slow" -> Exit.SLOW;
                case "exit timeout" -> Exit.TIMED_OUT;
                case "exit crash" -> Exit.CRASHED;
                default -> throw damaged(line, number);
            };
        }

        private static Refusal damaged(String line, int number) {
            return WordScanner.refusalAt(number, Message.of("format.results.damaged", Characters.excerpt(line)));
        }
    }
}
