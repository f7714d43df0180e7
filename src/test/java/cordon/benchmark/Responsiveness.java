package cordon.benchmark;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import cordon.site.StaticServer;
import cordon.web.App;
import cordon.web.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Times what a user of the site waits for. Each run has a new profile, so nothing is cached or warmed up. */
final class Responsiveness implements AutoCloseable {
    private static final int RUNS = 5;
    private static final int SETTLING_MILLIS = 800;

    /** A new profile's window keeps Chromium itself busy for about a second. */
    private static final int OPENING_MILLIS = 2500;

    private static final String TEN_BY_TEN = "#v=1&game=pawn&size=10x10&board=10-2O4O2" + "-10".repeat(7) + "-4X5";

    /** Notes when each verdict reaches the document, how long after the last pointer move, and every long task. */
    private static final String WATCH = """
            globalThis.seen = {verdicts: [], lags: [], headlineLags: [], tasks: [0], moved: 0};
            addEventListener('pointermove', event => seen.moved = event.timeStamp, true);
            new PerformanceObserver(list => list.getEntries().forEach(task => seen.tasks.push(task.duration)))
                .observe({type: 'longtask'});
            new MutationObserver(changes => {
              if (changes.some(change => change.target.id === 'stats' && change.target.textContent)) {
                seen.verdicts.push(performance.now());
                seen.lags.push(performance.now() - seen.moved);
              }
              if (changes.some(change => change.target.id === 'verdict' && !change.target.textContent.startsWith('Solving'))) {
                seen.headlineLags.push(performance.now() - seen.moved);
              }
            }).observe(document, {subtree: true, childList: true});""";

    private final StaticServer server = new StaticServer(Path.of("target/web"), 0);

    Responsiveness() throws IOException {}

    /** From navigation to the opening board's verdict. */
    double openingVerdict() {
        return median("", "", app -> number(app, "seen.verdicts[0]"));
    }

    /** A contest file, handed to the script API in the page's load event. */
    double firstCall() {
        String call = "addEventListener('load', () => { const start = performance.now();" + " cordon.answer('p9169', `"
                + Workloads.contestFile() + "`).then(() => seen.call = performance.now() - start); });";
        return median("", call, app -> number(app, "seen.call"));
    }

    /** From the pointer's entering a cell, as it draws a wall across a 10 × 10 board, to the new verdict. */
    double dragLag() {
        return median(TEN_BY_TEN, "", app -> {
            drawWall(app, 60);
            return number(app, "seen.lags.sort((a, b) => a - b)[seen.lags.length >> 1]");
        });
    }

    /** The same on a 20 × 20 board, whose table waits for the drag to end. */
    double largeDragLag() {
        return median("#v=1&game=pawn&size=20x20&board=20-4O10O4" + "-20".repeat(17) + "-9X10", "", app -> {
            drawWall(app, 200);
            return number(app, "seen.headlineLags.sort((a, b) => a - b)[seen.headlineLags.length >> 1]");
        });
    }

    /** The longest main-thread task during that drag and the solve of a 20 × 20 table; 0 if none passes 50 ms. */
    double longestTask() {
        return median(TEN_BY_TEN, "", app -> {
            drawWall(app, 60);
            for (String side : List.of("rows", "columns")) {
                app.the(side).fill("20");
                app.press("Enter");
            }
            app.shows("stats", "positions").linksTo("20x20").page().waitForTimeout(SETTLING_MILLIS);
            return number(app, "Math.max(...seen.tasks)");
        });
    }

    /** The longest main-thread task from picking a contest input until an element shows; 0 if none passes 50 ms. */
    double longestTaskWithFile(String input, String awaited) throws IOException {
        Path file = Files.writeString(Path.of("target/benchmark.in"), input);
        return median("", "", app -> {
            app.click("show-contest")
                    .shows("contest-input-title", "Input")
                    .page()
                    .evaluate("seen.tasks = [0]");
            app.the("contest-input-file").setInputFiles(file);
            app.page().locator(awaited).waitFor();
            app.page().waitForTimeout(SETTLING_MILLIS);
            return number(app, "Math.max(...seen.tasks)");
        });
    }

    /** How long the search takes to find a 10 × 10 game of 150 plies, for each of the first seeds; at most 10 s. */
    List<Double> searches() {
        List<Double> times = new ArrayList<>();
        for (int run = 1; run <= RUNS; run++) {
            String seed = String.valueOf(run);
            times.add(once(TEN_BY_TEN, "", app -> {
                app.click("pane-design", "design-search").the("search-seed").fill(seed);
                double start = number(app.press("Enter").click("search-run"), "performance.now()");
                app.page()
                        .waitForFunction(
                                "start => performance.now() - start > 10000"
                                        + " || document.getElementById('search-verdict').textContent.match(/\\d+/) >= 150",
                                start);
                return number(app, "performance.now()") - start;
            }));
        }
        return times;
    }

    private static void drawWall(App app, int millisPerCell) {
        app.click("mode-edit").page().evaluate("seen.lags = [], seen.headlineLags = [], seen.tasks = [0]");
        List<App.Point> points = new ArrayList<>();
        for (int column = 1; column <= 9; column++) {
            points.add(app.cell(5, column));
        }
        for (App.Point point : points) {
            app.page().mouse().move(point.x(), point.y());
            if (point.equals(points.get(0))) {
                app.page().mouse().down();
            }
            app.page().waitForTimeout(millisPerCell);
        }
        app.page().mouse().up();
    }

    private double median(String fragment, String script, ToDoubleFunction<App> measure) {
        double[] times = new double[RUNS];
        Arrays.setAll(times, run -> once(fragment, script, measure));
        Arrays.sort(times);
        return times[RUNS / 2];
    }

    private double once(String fragment, String script, ToDoubleFunction<App> measure) {
        try (BrowserContext profile = Chromium.get().newContext(new Browser.NewContextOptions().setLocale("en-US"))) {
            profile.addInitScript(WATCH + script);
            Page page = profile.newPage();
            page.waitForTimeout(OPENING_MILLIS);
            page.navigate(server.address() + fragment);
            page.waitForTimeout(SETTLING_MILLIS);
            return measure.applyAsDouble(new App(page).shows("stats", "positions"));
        }
    }

    private static double number(App app, String expression) {
        return ((Number) app.page().evaluate(expression)).doubleValue();
    }

    @Override
    public void close() {
        server.close();
    }
}
