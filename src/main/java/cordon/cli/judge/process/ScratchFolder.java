package cordon.cli.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import cordon.cli.judge.process.Execution.Ending;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A temporary folder in which programs are run, one at a time, so that the user's own files are left alone. Closing it
 * ends whatever still runs and removes it, and so does Ctrl+C.
 */
public final class ScratchFolder implements AutoCloseable {
    static final String INPUT = "zu.in";
    static final String OUTPUT = "zu.out";

    /** A program is stopped once its output, or its standard error, is this large. */
    public static final int FLOOD_MEBIBYTES = 32;

    /** How much is read from each end of the output. No right answer is nearly so long. */
    private static final int OUTPUT_BYTES = 1 << 20;

    private static final int ERROR_BYTES = 1 << 14;
    private static final int POLL_MILLIS = 10;

    private final Path root = Files.createTempDirectory("cordon-");
    /** The program's working folder. */
    private final Path home = root.resolve("work");

    private final File stdin = root.resolve("stdin").toFile();
    private final File stdout = root.resolve("stdout").toFile();
    private final File stderr = root.resolve("stderr").toFile();
    private final File written = home.resolve(OUTPUT).toFile();
    private final List<String> prefix = StackLimit.prefix();
    private final ProcessTree tree = new ProcessTree(UUID.randomUUID().toString());
    private final Thread onExit = new Thread(this::abandon);
    private @Nullable Process latest;
    private boolean abandoned;

    public ScratchFolder() throws IOException {
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** A place for a file of the caller's, outside the program's working folder. */
    public Path file(String name) {
        return root.resolve(name);
    }

    /**
     * Runs a command with its input both on standard input and in {@code zu.in}.
     *
     * @param settings variables for its environment, besides the user's
     */
    public Execution run(List<String> command, String input, Duration limit, Map<String, String> settings) {
        try {
            Process process = start(command, input, settings);
            long started = System.nanoTime();
            Ending ending = await(process, started + limit.toNanos());
            return collect(process, ending, Duration.ofNanos(System.nanoTime() - started));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private synchronized Process start(List<String> command, String input, Map<String, String> settings)
            throws IOException, InterruptedException {
        stayIfAbandoned();
        Files.createDirectories(home);
        Files.deleteIfExists(written.toPath());
        Files.writeString(home.resolve(INPUT), input);
        Files.writeString(stdin.toPath(), input);
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(prefix.stream(), command.stream()).toList())
                .directory(home.toFile())
                .redirectInput(stdin)
                .redirectOutput(stdout)
                .redirectError(stderr);
        builder.environment().putAll(settings);
        builder.environment().put(ProcessTree.VARIABLE, tree.mark());
        builder.environment()
                .putIfAbsent("CLASSPATH", Path.of("").toAbsolutePath().toString());
        latest = builder.start();
        return latest;
    }

    private Ending await(Process process, long deadline) throws InterruptedException {
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            if (Math.max(stderr.length(), stdout.length() + written.length()) > FLOOD_MEBIBYTES << 20) {
                return Ending.FLOODED;
            }
            if (System.nanoTime() - deadline > 0) {
                return Ending.TIMED_OUT;
            }
        }
        return Ending.EXITED;
    }

    private synchronized Execution collect(Process process, Ending ending, Duration time)
            throws IOException, InterruptedException {
        stayIfAbandoned();
        if (ending != Ending.EXITED) {
            tree.end(process);
        }
        String output = ends(written.length() > 0 ? written : stdout, OUTPUT_BYTES);
        return new Execution(ending, process.exitValue(), time, output, ends(stderr, ERROR_BYTES));
    }

    /** A file's text, or so many bytes from each end of it. */
    private static String ends(File file, int bytes) throws IOException {
        try (RandomAccessFile reader = new RandomAccessFile(file, "r")) {
            long length = reader.length();
            byte[] head = new byte[length <= 2L * bytes ? (int) length : bytes];
            reader.readFully(head);
            if (head.length == length) {
                return new String(head, UTF_8);
            }
            byte[] tail = new byte[bytes];
            reader.seek(length - bytes);
            reader.readFully(tail);
            return new String(head, UTF_8) + "\n…\n" + new String(tail, UTF_8);
        }
    }

    /** After Ctrl+C, Java is about to halt. Going on would blame the program for how it was ended. */
    private void stayIfAbandoned() throws InterruptedException {
        while (abandoned) {
            wait();
        }
    }

    private synchronized void abandon() {
        abandoned = true;
        clear();
    }

    @Override
    public void close() {
        clear();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    /** What cannot be removed is left for the system to clear. */
    private synchronized void clear() {
        if (latest != null) {
            tree.end(latest);
        }
        remove(root.toFile());
    }

    private static void remove(File file) {
        File[] within = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (File each : within == null ? new File[0] : within) {
            remove(each);
        }
        file.delete();
    }
}
