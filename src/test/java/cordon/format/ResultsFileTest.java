package cordon.format;

import static cordon.format.Texts.keys;
import static cordon.format.Texts.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.format.TestRun.Exit;
import cordon.text.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResultsFileTest {
    static final String FILE = """
            cordon-results 1
            test first
            < 14 1
            < 2 2
            < OO
            < X.
            > exit ok
            exit crash 139
            test second
            < 7 1
            < 3 1
            < O
            < X
            < O
            > Red 1
            exit ok
            end
            """;

    @Test
    void eachRunKeepsItsOwnOutput() {
        assertTrue(ResultsFile.recognise("\uFEFF\n" + FILE));
        assertFalse(ResultsFile.recognise("0 1"));
        List<TestRun> runs = ResultsFile.read(FILE.replace("\n", "\r\n")).runs();
        assertEquals(
                List.of("exit ok", "Red 1"),
                runs.stream().map(run -> run.output().strip()).toList());
        assertEquals(
                List.of(Exit.CRASHED, Exit.IN_TIME),
                runs.stream().map(TestRun::exit).toList());
        assertEquals(7, runs.get(1).input().test());
    }

    @Test
    void anInterruptedRunGivesTheTestsThatEnded() {
        ResultsFile file = ResultsFile.read(FILE.substring(0, FILE.indexOf("> Red")));
        assertEquals(1, file.runs().size());
        assertEquals(List.of("format.results.cut"), keys(file.notes()));
    }

    @Test
    void anotherVersionOrDamageIsRefusedWithItsLine() {
        assertEquals(
                "line 1 format.results.version",
                refusal(() -> ResultsFile.read(FILE.replace("results 1", "results 2"))));
        assertEquals("line 15 format.results.damaged", refusal(() -> ResultsFile.read(FILE.replace("> Red", "Red"))));
        assertEquals(
                6,
                assertThrows(Refusal.class, () -> ResultsFile.read(FILE.replace("X.", "X?")))
                        .line());
    }
}
