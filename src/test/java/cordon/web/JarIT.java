package cordon.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Download;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the program under test is echo")
class JarIT extends PageTest {
    @Test
    void theSitesJarJudgesInAnEmptyFolderAndItsLinkOpens(@TempDir Path folder)
            throws IOException, InterruptedException {
        App app = open("#v=1&tab=contest");
        Download jar = app.page().waitForDownload(() -> app.click("contest-jar"));
        jar.saveAs(folder.resolve(jar.suggestedFilename()));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process judge = new ProcessBuilder(
                        java,
                        "-Duser.home=" + folder,
                        "-jar",
                        "cordon.jar",
                        "judge",
                        "easychase",
                        "--json",
                        "--",
                        "echo",
                        "BLACK 7")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String report = new String(judge.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(1, judge.waitFor(), report);
        // With a public site, the link leads away from this machine.
        String link =
                JsonParser.parseString(report).getAsJsonObject().get("link").getAsString();
        app.page().navigate(link.startsWith("file:") ? link : SINGLE_FILE + link.substring(link.indexOf('#')));
        app.shows("verdict-answer", "Yours: BLACK 7");
    }
}
