package cordon.benchmark;

import com.sun.management.ThreadMXBean;
import cordon.analysis.Graphs;
import cordon.benchmark.Stopwatch.Timing;
import cordon.game.Board;
import cordon.game.Game;
import cordon.problem.p9169.PawnFile;
import cordon.solve.Method;
import cordon.web.Chromium;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Measures the built page in Chromium, and writes the figures between the marks of the performance page. */
public final class Benchmark {
    private static final int[] SIDES = {5, 10, 15, 20, 32};

    /** The JavaScript build is spared what follows a time like this, since that would take minutes. */
    private static final int SLOW_MILLIS = 3000;

    private static final String BEGIN = "<!-- benchmark -->\n";
    private static final String END = "<!-- end of benchmark -->";

    private final Stopwatch wasmPage = new Stopwatch(true);
    private final Stopwatch scriptPage = new Stopwatch(false);
    private final StringBuilder report = new StringBuilder();

    /** By call and input: every method and build must give the same result. */
    private final Map<String, String> checksums = new HashMap<>();

    private Benchmark() {}

    /** The argument is the performance page. */
    public static void main(String[] args) throws IOException {
        Benchmark benchmark = new Benchmark();
        benchmark.machine();
        HostShare before = HostShare.known() ? HostShare.sinceBoot() : null;
        benchmark.responsiveness();
        benchmark.files();
        benchmark.sizes();
        if (before != null) {
            benchmark.line(
                    "\nThe host withheld %.0f%% of the processor time that this run asked for.",
                    HostShare.sinceBoot().percentWithheldSince(before));
        }
        Path page = Path.of(args[0]);
        String text = Files.readString(page);
        Files.writeString(
                page,
                text.substring(0, text.indexOf(BEGIN)) + BEGIN + benchmark.report + text.substring(text.indexOf(END)));
        // The browser's driver would keep the virtual machine alive.
        System.exit(0);
    }

    private void machine() {
        line(
                "Chromium %s on %s (%s), %d cores.\n",
                Chromium.get().version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
    }

    private void longestTask(String when, double millis) {
        line("| Longest main-thread task, %s | %s |", when, millis == 0 ? "under 50 ms" : time(millis));
    }

    private void responsiveness() throws IOException {
        try (Responsiveness page = new Responsiveness()) {
            line("| On the site, in a new profile | Time |\n|---|--:|");
            line("| From navigation to the opening verdict | %s |", time(page.openingVerdict()));
            line("| Ten 10 × 10 verdicts, asked for as the page loads | %s |", time(page.firstCall()));
            line("| From an edit to its 10 × 10 verdict, in a drag | %s |", time(page.dragLag()));
            longestTask("in that drag and a 20 × 20 solve", page.longestTask());
            String tenBoards =
                    Workloads.contestFile().substring(Workloads.contestFile().indexOf('\n') + 1);
            longestTask(
                    "answering 10,000 boards", page.longestTaskWithFile(tenBoards.repeat(1000), "#contest-answers"));
            String huge = tenBoards.repeat(45_000_000 / tenBoards.length()) + "2 2 OO X?";
            longestTask(
                    "with a fault at the end of 45 MB", page.longestTaskWithFile(huge, "#contest-input[data-marked]"));
            List<String> searches = page.searches().stream()
                    .map(millis -> millis > 10_000 ? "over 10 s" : time(millis))
                    .toList();
            line("| Searching for 150 plies on 10 × 10, by seed from 1 | %s |\n", String.join(", ", searches));
        }
    }

    private void files() {
        line("| Work | Wasm, first call | Wasm | JavaScript | Checksum |\n|---|--:|--:|--:|---|");
        file("Ten 10 × 10 verdicts", "answer", "p9169", Workloads.contestFile());
        file("Their whole tables", "census", "p9169", Workloads.contestFile());
        file("Easy Chase verdict, 20 × 20", "answer", "easychase", "20 1 1 20 20");
        file(
                "Cop number of the 10 × 10 torus",
                "answer",
                "cops",
                Workloads.graph6(List.<int[][]>of(Graphs.torus(10, 10))));
        List<int[][]> graphs = Graphs.connected(9);
        String all = String.format(Locale.ROOT, "Cop numbers of the %,d connected graphs on 9 vertices", graphs.size());
        file(all, "answer", "cops", Workloads.graph6(graphs));
    }

    private void file(String name, String call, String format, String input) {
        Timing wasm = wasmPage.time(call, format, input, Method.BITS.id());
        if (wasm.equals(Timing.REFUSED)) {
            line("| %s | refused | | | |", name);
            return;
        }
        Timing script = wasm.median() > SLOW_MILLIS ? null : scriptPage.time(call, format, input, Method.BITS.id());
        String checksum = Stopwatch.agreed(script == null ? null : script.checksum(), wasm.checksum());
        line("| %s | %s | %s | %s | `%s` |", name, time(wasm.first()), time(wasm), time(script), checksum);
    }

    private void sizes() {
        line("\n| Work | Board | Positions | Wasm | JavaScript | Bytes a position | Checksum |");
        line("|---|---|--:|--:|--:|--:|---|");
        sizes(Method.BITS, false);
        for (Method method : Method.values()) {
            sizes(method, true);
        }
    }

    private void sizes(Method method, boolean whole) {
        String work = (whole ? "Table, `" : "Verdict, `") + method.id() + "`";
        String call = whole ? "census" : "answer";
        Timing script = null;
        // Loads the classes, which would otherwise count as the first board's memory.
        allocated(method, whole, Workloads.board(SIDES[0], 0));
        for (int side : SIDES) {
            Board board = Workloads.board(side, 0);
            long cells = board.game().runner().allowed().count();
            long positions = cells * (cells - 1) * (cells - 2);
            String input = PawnFile.write(PawnFile.ANY_TEST, List.of(board));
            boolean scriptIsQuick = side == SIDES[0] || (script != null && script.median() < SLOW_MILLIS);
            Timing wasm = wasmPage.time(call, "p9169", input, method.id());
            if (wasm.equals(Timing.REFUSED)) {
                line("| %s | %d × %<d | %,d | refused | | | |", work, side, positions);
                continue;
            }
            checksums.merge(call + side, wasm.checksum(), Stopwatch::agreed);
            script = scriptIsQuick ? scriptPage.time(call, "p9169", input, method.id()) : null;
            if (script != null) {
                Stopwatch.agreed(wasm.checksum(), script.checksum());
            }
            line(
                    "| %s | %d × %<d | %,d | %s | %s | %.2f | `%s` |",
                    work,
                    side,
                    positions,
                    time(wasm),
                    time(script),
                    allocated(method, whole, board) / positions,
                    wasm.checksum());
        }
    }

    /** All that a new solver allocates here in Java, garbage included. Its arrays are as large as in the browser. */
    private static double allocated(Method method, boolean whole, Board board) {
        Game game = board.game();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        if (whole) {
            method.solver().solve(game, share -> {});
        } else {
            method.solver().verdict(game, board.start(), share -> {});
        }
        return (double) (threads.getCurrentThreadAllocatedBytes() - before);
    }

    private static String time(Timing timing) {
        return timing == null ? "–" : time(timing.median());
    }

    private static String time(double millis) {
        return millis < 1000
                ? String.format(Locale.ROOT, millis < 10 ? "%.1f ms" : "%.0f ms", millis)
                : String.format(Locale.ROOT, "%.1f s", millis / 1000);
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void line(String format, Object... values) {
        String line = String.format(Locale.ROOT, format, values);
        System.out.println(line);
        report.append(line).append('\n');
    }
}
