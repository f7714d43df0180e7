package cordon.web;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class AccessibilityIT extends PageTest {
    private static void tour(App app, Consumer<App> check) {
        check.accept(app.shows("stats", " · "));
        for (String dialog : List.of("text", "library", "share", "help")) {
            check.accept(app.click(dialog));
            app.press("Escape");
        }
        check.accept(app.click("mode-analyse", "line-forward"));
    }

    @Test
    void nothingSeriousOnALightDesktop() {
        tour(open(""), App::isAccessible);
    }

    @Test
    void nothingSeriousOrSmallOnADarkPhoneInChinese() {
        tour(
                open(profile(dark(phone()).setLocale("zh-CN")), site()),
                app -> app.isAccessible().suitsFingers());
    }
}
