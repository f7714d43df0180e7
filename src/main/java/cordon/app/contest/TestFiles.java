package cordon.app.contest;

import cordon.format.scan.Characters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Sorts files that came together into tests, by their names. {@code zu1.in} goes with {@code zu1.out}, {@code input3.txt}
 * with {@code output3.txt}, and {@code in/a.txt} with {@code out/a.txt}.
 *
 * @param tests in the order of their names
 * @param unused the paths of inputs and outputs that are in no test
 */
public record TestFiles(List<Test> tests, List<String> unused) {
    /** The paths of an input and of its output. Either may be "". */
    public record Test(String name, String input, String output) {}

    /** What a file is. The judge's answers are compared only if no file is a program's output. */
    private enum Role {
        INPUT("input", "in"),
        OUTPUT("output", "out"),
        ANSWER("answer", "ans", "expected");

        private final String words;

        Role(String... words) {
            this.words = " " + String.join(" ", words) + " ";
        }

        static @Nullable Role of(String word) {
            for (Role role : values()) {
                if (role.words.contains(" " + word + " ")) {
                    return role;
                }
            }
            return null;
        }
    }

    /** The role is null if the path does not tell it. The key is what is left of the path without the word that does. */
    private record Named(String path, @Nullable Role role, String key) {
        static Named of(String path) {
            String lower = Characters.lower(path);
            int dot = lower.lastIndexOf('.') > lower.lastIndexOf('/') ? lower.lastIndexOf('.') : lower.length();
            String extension = lower.substring(Math.min(dot + 1, lower.length()));
            Role role = Role.of(extension);
            if (role != null || !(extension.isEmpty() || extension.equals("txt"))) {
                return new Named(path, role, path.substring(0, dot));
            }
            for (int end = dot, start = dot; end > 0; end = start - 1) {
                start = end;
                while (start > 0 && Characters.letter(lower.charAt(start - 1))) {
                    start--;
                }
                role = Role.of(lower.substring(start, end));
                if (role != null) {
                    return new Named(path, role, path.substring(0, start) + path.substring(end, dot));
                }
            }
            return new Named(path, null, path.substring(0, dot));
        }
    }

    /**
     * Sorts some paths.
     *
     * @param inputInView the name of the input that outputs without one are for, or ""
     * @param forOutput whether a lone file whose name says nothing is an output
     */
    public static TestFiles of(List<String> paths, String inputInView, boolean forOutput) {
        List<Named> inputs = new ArrayList<>();
        List<Named> outputs = new ArrayList<>();
        List<Named> others = new ArrayList<>();
        for (String path : paths) {
            Named file = Named.of(path);
            (file.role == null ? others : file.role == Role.INPUT ? inputs : outputs).add(file);
        }
        if (inputs.isEmpty() && others.size() == 1) {
            (forOutput && outputs.isEmpty() ? outputs : inputs).add(others.remove(0));
        }
        inputs.sort(
                (a, b) -> a.key.length() == b.key.length() ? a.key.compareTo(b.key) : a.key.length() - b.key.length());

        List<Test> tests = inputs.isEmpty()
                ? pair(List.of(new Named("", null, Named.of(inputInView).key)), outputs)
                : pair(inputs, outputs);
        // In a folder that has the program's outputs, an input without one has not been run.
        boolean ran = false;
        for (Test test : tests) {
            ran |= !test.output.isEmpty();
        }
        boolean needsOutput = ran || inputs.isEmpty();
        tests.removeIf(test -> needsOutput && test.output.isEmpty());
        Set<String> unused = new LinkedHashSet<>();
        for (List<Named> files : List.of(inputs, outputs, tests.isEmpty() ? others : List.<Named>of())) {
            for (Named file : files) {
                unused.add(file.path);
            }
        }
        for (Test test : tests) {
            unused.removeAll(List.of(test.input, test.output));
        }
        return new TestFiles(tests, new ArrayList<>(unused));
    }

    /** A lone input also takes the only output of a program, whatever that is called. */
    private static List<Test> pair(List<Named> inputs, List<Named> outputs) {
        List<Named> printed = new ArrayList<>(outputs);
        printed.removeIf(file -> file.role == Role.ANSWER);
        List<Named> candidates = printed.isEmpty() ? outputs : printed;
        Map<String, String> byKey = new HashMap<>();
        for (Named output : candidates) {
            byKey.putIfAbsent(output.key, output.path);
        }
        List<Test> tests = new ArrayList<>();
        for (Named input : inputs) {
            String only = inputs.size() == 1 && candidates.size() == 1 && (!printed.isEmpty() || input.path.isEmpty())
                    ? candidates.get(0).path
                    : "";
            tests.add(new Test(fileName(input.path), input.path, byKey.getOrDefault(input.key, only)));
        }
        return tests;
    }

    /** A path without its folders. */
    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The paths of the files to read. */
    public List<String> paths() {
        List<String> paths = new ArrayList<>();
        for (Test test : tests) {
            paths.addAll(List.of(test.input, test.output));
        }
        paths.removeIf(String::isEmpty);
        return paths;
    }
}
