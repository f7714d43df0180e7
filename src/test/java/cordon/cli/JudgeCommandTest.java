package cordon.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import cordon.cli.judge.process.Execution;
import cordon.cli.judge.process.ScratchFolder;
import cordon.format.link.AnswerFields;
import cordon.format.link.Fields;
import cordon.web.browsers.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the programs under test are shell scripts")
class JudgeCommandTest {
    @TempDir
    Path home;

    private String file(String name, String text) throws IOException {
        return Files.writeString(home.resolve(name), text).toString();
    }

    @Test
    void aWrongAnswerIsReportedAsJsonWithALinkToBothAnswers() throws IOException {
        String script = file("my program.sh", "read side rest <zu.in; echo chatter; echo \"$1\" >zu.out");
        Cli run = Cli.run("judge", "easychase", "--json", "--", "sh", script, "$(exit) *");
        assertEquals(new Cli(1, run.out(), ""), run);
        JsonObject report = JsonParser.parseString(run.out()).getAsJsonObject();
        assertEquals(List.of("verdict", "input", "expected", "got", "causes", "link"), List.copyOf(report.keySet()));
        assertEquals("WA", report.get("verdict").getAsString());
        assertEquals("$(exit) *\n", report.get("got").getAsString());
        String link = report.get("link").getAsString();
        assertEquals(
                new AnswerFields(
                        "$(exit) *", report.get("expected").getAsString().strip()),
                AnswerFields.read(Fields.parse(link.substring(link.indexOf('#')))));
    }

    @Test
    void aCrashOfCppSourceShowsStandardErrorAndTheLine() throws IOException {
        Programs.findOrSkip("the test of C++ source", "g++");
        Cli run = Cli.run("judge", "easychase", "--time-limit", "30", file("chase.cpp", """
            #include <cstdio>
            int main(int count, char **words) {
              fputs("about to fall", stderr);
              return *words[count];
            }"""));
        assertEquals(1, run.exit());
        assertTrue(
                run.out().matches("(?s)RE: .*about to fall.*chase\\.cpp:4: .*null pointer.*return \\*words.*"),
                run.out());
        assertTrue(Cli.run("judge", "easychase", file("broken.cpp", "int main("))
                .out()
                .matches("(?s)CE: .*broken\\.cpp:1.*"));
    }

    @Test
    void aTimeOutEndsTheWholeTreeAndAFloodIsCutOff() throws IOException {
        try (ScratchFolder scratch = new ScratchFolder()) {
            String parent = "sleep 60 & echo $!; wait";
            Execution late = scratch.run(List.of("sh", "-c", parent), "", Duration.ofMillis(700), Map.of());
            assertEquals(Execution.Ending.TIMED_OUT, late.ending());
            // A process that has ended has no command, even before it is reaped.
            assertEquals(
                    List.of(),
                    late.output()
                            .lines()
                            .map(Long::parseLong)
                            .flatMap(id -> ProcessHandle.of(id).stream())
                            .flatMap(child -> child.info().command().stream())
                            .toList());
            Execution flood = scratch.run(List.of("yes"), "", Duration.ofSeconds(30), Map.of());
            assertEquals(Execution.Ending.FLOODED, flood.ending());
            assertTrue(flood.output().length() < 3 << 20);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
        judge cops -- sh                  > There is no format “cops”
        judge p9169                       > PROGRAM is missing
        judge p9169 absent.cpp            > “absent.cpp” is not a file
        judge p9169 pom.xml               > “pom.xml” is not a program
        judge p9169 --time-limit 0 -- sh  > The time limit must be
        """)
    void badUsageExitsWithTwoAndSaysWhy(String words, String cause) {
        Cli run = Cli.run(words.split(" "));
        assertEquals(new Cli(2, "", run.err()), run);
        assertTrue(run.err().contains(cause), run.err());
    }

    @Test
    void testsAreWrittenWithTheirAnswersAndOverwriteNothing() throws IOException {
        assertEquals(0, Cli.run("tests", "easychase", home.toString()).exit());
        Path test = home.resolve("tests/01-white-cannot-capture.in");
        assertEquals(
                "WHITE 1\n", Cli.run("answer", "easychase", test.toString()).out());
        assertEquals("WHITE 1\n", Files.readString(test.resolveSibling("01-white-cannot-capture.ans")));
        Files.writeString(test, "mine");
        assertEquals(2, Cli.run("tests", "easychase", home.toString()).exit());
        assertEquals("mine", Files.readString(test));
    }
}
