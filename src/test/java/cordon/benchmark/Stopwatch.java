package cordon.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** Times calls of the script API in a newly opened page, from the call to its promise. */
final class Stopwatch {
    /** Long enough for the page to solve its opening board and warm its workers up. */
    private static final int LOADING_MILLIS = 2000;

    private static final int MOST_RUNS = 15;
    private static final int ENOUGH_MILLIS = 1000;

    private static final String LOADED =
            "millis => new Promise(resolve => setTimeout(resolve, millis)).then(() => cordonBoot.build).then(build => build.wasm)";

    private static final String TIMED = """
            async ([call, format, input, method]) => {
              const start = performance.now();
              return cordon[call](format, input, {method})
                  .then((result) => [String(performance.now() - start), JSON.stringify(result)]);
            }""";

    /** How long the median call took, and a checksum of its result. */
    record Timing(double median, String checksum) {}

    /** Calls a function in the page, with one argument. */
    private final BiFunction<String, Object, Object> page;

    Stopwatch(Setup setup, Consumer<String> opener, BiFunction<String, Object, Object> page) throws IOException {
        this.page = page;
        opener.accept(setup.address());
        if (!page.apply(LOADED, LOADING_MILLIS).equals(setup.wasm)) {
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
            List<?> reply = (List<?>) page.apply(TIMED, List.of(call, format, input, method));

            times.add(Double.parseDouble((String) reply.get(0)));
            checksum = agreed(checksum, checksum((String) reply.get(1)));
        }

        Collections.sort(times);
        return new Timing(times.get((times.size() - 1) / 2), checksum);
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
}
