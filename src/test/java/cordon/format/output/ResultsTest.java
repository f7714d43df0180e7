package cordon.format.output;

import static cordon.format.Texts.keys;
import static cordon.format.Texts.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.contest.compare.BoardCase;
import cordon.format.output.Run.Exit;
import cordon.problem.p9169.PawnAndGuards;
import cordon.text.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;

public class ResultsTest {
    public static final String FILE = """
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

    public static Results<BoardCase> read(String text) {
        return Results.read(text, input -> PawnAndGuards.PROBLEM.read(input).cases());
    }

    @Test
    void eachRunKeepsItsOwnOutput() {
        assertTrue(Results.recognise("\uFEFF\n" + FILE));
        assertFalse(Results.recognise("0 1"));
        List<Run<BoardCase>> runs = read(FILE.replace("\n", "\r\n")).runs();
        assertEquals(
                List.of("exit ok", "Red 1"),
                runs.stream().map(run -> run.output().strip()).toList());
        assertEquals(
                List.of(Exit.CRASHED, Exit.IN_TIME),
                runs.stream().map(Run::exit).toList());
        assertEquals(7, runs.get(1).cases().get(0).test());
    }

    @Test
    void anInterruptedRunGivesTheTestsThatEnded() {
        Results<BoardCase> file = read(FILE.substring(0, FILE.indexOf("> Red")));
        assertEquals(1, file.runs().size());
        assertEquals(List.of("format.results.cut"), keys(file.notes()));
    }

    @Test
    void anotherVersionOrDamageIsRefusedWithItsLine() {
        assertEquals("line 1 format.results.version", refusal(() -> read(FILE.replace("results 1", "results 2"))));
        assertEquals("line 15 format.results.damaged", refusal(() -> read(FILE.replace("> Red", "Red"))));
        assertEquals(
                6,
                assertThrows(Refusal.class, () -> read(FILE.replace("X.", "X?")))
                        .line());
    }
}
