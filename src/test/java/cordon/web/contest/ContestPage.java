package cordon.web.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import cordon.web.App;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** The Contest tab of an open page, used as a contestant would. */
record ContestPage(App app) {
    static final String LINK = "#v=1&tab=contest";

    /** For short texts only: Chromium lays the box out again after each line, so paste a long one. */
    ContestPage type(String box, String text) {
        app.the("contest-" + box).fill(text);
        return this;
    }

    ContestPage pick(String kind, byte[] bytes) {
        app.page()
                .waitForFileChooser(() -> app.click("contest-" + kind + "-file"))
                .setFiles(new FilePayload("picked", "text/plain", bytes));
        return this;
    }

    /** Drops files, given as names and texts in turn, on an element. */
    ContestPage drop(String id, String... files) {
        JSHandle transfer = app.page().evaluateHandle("""
                files => {
                  const transfer = new DataTransfer();
                  while (files.length) transfer.items.add(new File([files.pop()], files.pop()));
                  return transfer;
                }""", List.of(files));
        app.the(id).dispatchEvent("drop", Map.of("dataTransfer", transfer));
        return this;
    }

    ContestPage says(String headline) {
        app.shows("contest-headline", headline);
        return this;
    }

    Locator cases(String part) {
        return app.the("contest-cases").locator(part);
    }

    /** Clicks a button, and gives the file that it saves under the expected name. */
    byte[] download(String id, String name) {
        Download download = app.page().waitForDownload(() -> app.click(id));
        assertEquals(name, download.suggestedFilename());
        try {
            return Files.readAllBytes(download.path());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
