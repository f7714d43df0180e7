package cordon.cli.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Gives a program a judge's stack, which is as large as its memory. */
public final class StackLimit {
    private static final long BYTES = 1L << 30;

    /** macOS refuses a program that asks for more. */
    private static final long MAC_BYTES = 512L << 20;

    private StackLimit() {}

    /** The words to put before a command. On Linux {@code prlimit} sets the limit, and then becomes the program. */
    static List<String> prefix() throws IOException {
        Path prlimit = CommandWords.find("prlimit");
        if (prlimit == null) {
            return List.of();
        }
        Process query = new ProcessBuilder(prlimit.toString(), "--stack", "--output=HARD", "--noheadings").start();
        String hard = new String(query.getInputStream().readAllBytes(), UTF_8).strip();
        long bytes = hard.matches("\\d{1,18}") ? Math.min(BYTES, Long.parseLong(hard)) : BYTES;
        return List.of(prlimit.toString(), "--stack=" + bytes + ":", "--core=0:", "--");
    }

    /** What to tell g++ on the systems where a program's stack is fixed when it is linked. */
    public static List<String> linkerOptions() {
        if (CommandWords.WINDOWS) {
            return List.of("-Wl,--stack," + BYTES);
        }
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        return mac ? List.of("-Wl,-stack_size,0x" + Long.toHexString(MAC_BYTES)) : List.of();
    }
}
