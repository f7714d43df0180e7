package cordon.benchmark;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import cordon.web.Chromium;
import cordon.web.PageTest;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;

/** Times calls of the script API in a newly opened page, from the call to its promise. */
final class Stopwatch implements AutoCloseable {
    /** Long enough for the page to solve its opening board and warm its workers up. */
    private static final int LOADING_MILLIS = 2000;

    private static final int MOST_RUNS = 15;
    private static final int ENOUGH_MILLIS = 2000;

    private static final String TIMED = """
            async ([call, format, input, method]) => {
              const start = performance.now();
              return cordon[call](format, input, {method}).then(
                  (result) => [String(performance.now() - start), JSON.stringify(result)],
                  (refusal) => [refusal.message]);
            }""";

    /** How long the first call took and the median call, and a checksum of their result. */
    record Timing(double first, double median, String checksum) {
        static final Timing REFUSED = new Timing(Double.NaN, Double.NaN, "none");
    }

    private final BrowserContext profile = Chromium.get().newContext();
    private final Page page;

    Stopwatch(boolean wasm) {
        if (!wasm) {
            profile.addInitScript(PageTest.WITHOUT_WASM);
        }
        page = profile.newPage();
        page.navigate(PageTest.SINGLE_FILE);
        page.waitForTimeout(LOADING_MILLIS);
        if (!page.evaluate("cordonBoot.build.then(build => build.wasm)").equals(wasm)) {
            throw new IllegalStateException("The page runs the wrong build of the worker.");
        }
    }

    /** Repeats a quick call. Every run must give the same result. */
    Timing time(String call, String format, String input, String method) {
        List<Double> times = new ArrayList<>();
        String checksum = null;
        for (double total = 0;
                times.size() < MOST_RUNS && total < ENOUGH_MILLIS;
                total += times.get(times.size() - 1)) {
            List<?> reply = (List<?>) page.evaluate(TIMED, List.of(call, format, input, method));
            if (reply.size() == 1) {
                System.err.println(reply.get(0));
                return Timing.REFUSED;
            }
            times.add(Double.parseDouble((String) reply.get(0)));
            checksum = agreed(checksum, checksum((String) reply.get(1)));
        }
        double first = times.get(0);
        Collections.sort(times);
        return new Timing(first, times.get((times.size() - 1) / 2), checksum);
    }

    /** The checksum that both have. The first is null if there is none yet. */
    static String agreed(String earlier, String checksum) {
        if (earlier != null && !earlier.equals(checksum)) {
            throw new IllegalStateException("One input gave two results: " + earlier + " and " + checksum);
        }
        return checksum;
    }

    private static String checksum(String result) {
        CRC32 crc = new CRC32();
        crc.update(result.getBytes(StandardCharsets.UTF_8));
        return "%08x".formatted(crc.getValue());
    }

    @Override
    public void close() {
        profile.close();
    }
}
