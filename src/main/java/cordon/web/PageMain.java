package cordon.web;

import cordon.web.worker.BrowserWorkers;

/** The page's entry point. */
public final class PageMain {
    private PageMain() {}

    public static void main(String[] args) {
        ScriptApi.install(BrowserWorkers.pool());
    }
}
