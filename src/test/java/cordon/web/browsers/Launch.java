package cordon.web.browsers;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** How to start a browser: the command of its driver for a port, and the capabilities to ask of that driver. */
record Launch(IntFunction<List<String>> command, Map<String, Object> capabilities) {
    static Launch firefox(boolean wasm) {
        String test = wasm ? "the pass in Firefox" : "the pass on the JavaScript build";
        Path browser = Programs.findOrSkip(test, "firefox-esr", "firefox");
        Path driver = Programs.findOrSkip(test, "geckodriver");
        // Without DNS, Firefox reaches localhost but not its maker's services.
        Map<String, Object> preferences =
                Map.of("javascript.options.wasm", wasm, "network.dns.disabled", true, "intl.accept_languages", "en-US");
        return new Launch(
                port -> List.of(driver.toString(), "--port=" + port, "--websocket-port=0"),
                Map.of(
                        "moz:firefoxOptions",
                        Map.of("binary", browser.toString(), "args", List.of("-headless"), "prefs", preferences)));
    }

    /** The driver knows where its own MiniBrowser is. That has no headless mode, so it gets a virtual screen. */
    static Launch webKit() {
        String test = "the pass in WebKit";
        Path driver = Programs.findOrSkip(test, "WebKitWebDriver");
        Path screen = Programs.findOrSkip(test, "xvfb-run");
        Programs.findOrSkip(test, "xauth");
        return new Launch(
                port -> List.of(screen.toString(), "--auto-servernum", driver.toString(), "--port=" + port),
                Map.of("browserName", "MiniBrowser"));
    }
}
