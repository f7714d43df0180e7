package cordon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.web.browsers.Programs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CopsCommandTest {
    private static final String GRAPHS = "Bw\nHEhbtjK\nE???\n@\n";

    private static Cli cops(String input, String... options) {
        return Cli.withInput(
                input.getBytes(UTF_8),
                Stream.concat(Stream.of("cops"), Stream.of(options)).toArray(String[]::new));
    }

    @Test
    void printsAnswersATableATallyOrTheCodesThatNeedMoreCops() {
        assertEquals(new Cli(0, "1 1\n2 2\n>5\n1 0\n", ""), cops(GRAPHS));
        assertEquals("1 2\n2 1\n>5 1\n", cops(GRAPHS, "--tally").out());
        assertEquals(
                "HEhbtjK\nE???\n", cops(GRAPHS, "--lazy", "--at-least", "3").out());
        assertEquals(
                "code,order,size,cop_number,capture_time\nHEhbtjK,9,18,2,2\nE???,6,0,>5,\n",
                cops(GRAPHS, "--csv", "--at-least", "2").out());
        assertEquals(new Cli(0, "", ""), cops("", "--tally"));
    }

    @Test
    void readsAnyFormThatThePageDoesHoweverItWasSaved() {
        String answers = cops(GRAPHS).out();
        assertEquals(
                answers,
                cops("\uFEFF>>graph6<<" + GRAPHS.replace("\n", "\r\n").trim()).out());
        assertEquals(
                answers,
                Cli.withInput(GRAPHS.getBytes(StandardCharsets.UTF_16), "cops").out());
        assertEquals("2 1\n", cops("a b\nb c\nc d\nd a\n").out());
    }

    @Test
    void moreGraphsThanThePageTakesComeOutInOrderUpToAFaultWhichHasItsLine() {
        Cli run = cops("A_\nCr\nA?\n".repeat(400_000) + "C!\nA_\n");
        assertEquals(2, run.exit());
        assertTrue(run.out().equals("1 1\n2 1\n2 0\n".repeat(400_000)));
        assertTrue(run.err().replace(",", "").contains("1200001"), run.err());
    }

    @Test
    void badOptionsAreRefused() {
        assertEquals(2, cops(GRAPHS, "--csv", "--tally").exit());
        assertEquals(2, cops(GRAPHS, "--speed", "0").exit());
    }

    @Test
    void talliesOfShardsRunUnderGnuParallelAddUpToThePublishedWhole() throws IOException {
        Programs.findOrSkip("the test of shards", "parallel");
        Path geng = Programs.findOrSkip("the test of shards", "nauty-geng", "geng");
        ProcessBuilder shards = new ProcessBuilder(
                "parallel",
                "--will-cite",
                "\"$GENG\" -cq 7 {}/3 | \"$JAVA\" cordon.cli.Main cops --tally",
                ":::",
                "0",
                "1",
                "2");
        shards.environment().put("GENG", geng.toString());
        shards.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        shards.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        List<String> lines = new String(
                        shards.redirectErrorStream(true)
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        UTF_8)
                .lines()
                .toList();
        assertEquals(6, lines.size(), lines.toString());
        assertEquals(
                Map.of("1", 403, "2", 450),
                lines.stream()
                        .collect(Collectors.toMap(
                                line -> line.substring(0, 1),
                                line -> Integer.parseInt(line.substring(2)),
                                Integer::sum)));
    }
}
