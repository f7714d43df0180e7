package cordon.cli.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import cordon.cli.judge.process.CommandWords;
import cordon.cli.judge.process.Execution;
import cordon.cli.judge.process.ScratchFolder;
import cordon.cli.judge.process.StackLimit;
import cordon.text.Message;
import cordon.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A C++ file, which g++ compiles as a judge would, and once more with its sanitizers to explain a crash. */
public record CppSource(Path file, ScratchFolder scratch) {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration SANITIZED_LIMIT = Duration.ofSeconds(20);
    private static final List<String> SANITIZERS =
            List.of("-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS");
    private static final Map<String, String> WITH_TRACES =
            Map.of("ASAN_OPTIONS", "handle_abort=1:detect_leaks=0", "UBSAN_OPTIONS", "print_stacktrace=1");
    private static final Pattern FAULT = Pattern.compile(
            "(?:runtime error: |ERROR: AddressSanitizer: |(?=Assertion |terminate called ))(.*?)(?: on (?:unknown )?address .*)?$",
            Pattern.MULTILINE);

    /**
     * Where the sanitizers stopped a program.
     *
     * @param code that line of the source
     * @param fault in their own words
     */
    public record CrashSite(String file, int line, String code, String fault) {}

    public static boolean isNamedBy(List<String> words) {
        return words.size() == 1 && words.get(0).matches("(?is).*\\.(cpp|cc|cxx|c\\+\\+)");
    }

    /** Builds the program that {@link #command} runs. */
    public Execution compile() {
        return compile(List.of("-O2"));
    }

    public List<String> command() {
        return List.of(
                scratch.file(CommandWords.WINDOWS ? "program.exe" : "program").toString());
    }

    private Execution compile(List<String> options) {
        if (!Files.isRegularFile(file)) {
            throw new Refusal(Message.of("cli.file.unreadable", file.toString()));
        }
        Path compiler = CommandWords.find("g++");
        if (compiler == null) {
            throw new Refusal(Message.of("cli.judge.noCompiler"));
        }
        List<String> words = new ArrayList<>(List.of(compiler.toString(), "-std=gnu++17", "-DONLINE_JUDGE", "-w"));
        words.addAll(options);
        words.addAll(StackLimit.linkerOptions());
        words.addAll(List.of(
                "-x", "c++", file.toAbsolutePath().toString(), "-o", command().get(0)));
        return scratch.run(words, "", PATIENCE, Map.of());
    }

    /** The first line of the source that the sanitizers name on an input. It replaces the program that was built. */
    public @Nullable CrashSite explainCrash(String input) throws IOException {
        if (!compile(SANITIZERS).succeeded()) {
            return null;
        }
        String report =
                scratch.run(command(), input, SANITIZED_LIMIT, WITH_TRACES).errors();
        String name = file.getFileName().toString();
        Matcher place =
                Pattern.compile("[/\\\\]" + Pattern.quote(name) + ":(\\d{1,9})").matcher(report);
        Matcher fault = FAULT.matcher(report);
        if (!place.find() || !fault.find()) {
            return null;
        }
        int line = Integer.parseInt(place.group(1));
        String code = new String(Files.readAllBytes(file), UTF_8)
                .lines()
                .skip(Math.max(0, line - 1))
                .findFirst()
                .orElse("");
        return new CrashSite(name, line, code.strip(), fault.group(1));
    }
}
