package cordon.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.format.BoardFormat;
import cordon.game.Board;
import cordon.solve.Census;
import cordon.solve.Method;
import cordon.solve.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScriptApiIT extends PageTest {
    private static final String FILE = "0 2\n2 2\nOO\nX.\n4 3\nOO.\n...\n###\nX..\n";

    private static Object refusal(App app, String call) {
        return app.page().evaluate(call + ".then(() => 'answered', error => error instanceof Error && error.message)");
    }

    @Test
    void answersTextAndBytesWithoutChangingTheScreen() {
        App app = open(profile(desktop()), SINGLE_FILE);
        assertEquals("Red 1\nTie\n", app.page().evaluate("text => cordon.answer('p9169', text)", FILE));
        assertEquals(
                "WHITE 1\n", app.page().evaluate("cordon.answer('easychase', new TextEncoder().encode('3 1 1 1 2'))"));
        assertEquals(SINGLE_FILE, app.page().url());
    }

    @Test
    void censusIsTheSameByEveryMethod() {
        App app = open("");
        List<Map<String, Integer>> expected = new ArrayList<>();
        for (Board board : BoardFormat.P9169.read(FILE).boards()) {
            Census census =
                    Method.QUEUE.solver().solve(board.game(), Progress.IGNORED).census();
            expected.add(Map.of(
                    "positions",
                    (int) census.positions(),
                    "wins",
                    (int) census.wins(),
                    "losses",
                    (int) census.losses(),
                    "draws",
                    (int) census.draws(),
                    "longest",
                    census.longest()));
        }
        for (String options : List.of("undefined", "{}", "{method: 'queue'}", "{method: 'relax'}")) {
            assertEquals(expected, app.page().evaluate("text => cordon.census('p9169', text, " + options + ")", FILE));
        }
    }

    @Test
    void errorsRejectInThePagesLanguage() {
        App app = open("");
        assertEquals("The input must be a string or a Uint8Array.", refusal(app, "cordon.answer('p9169')"));
        assertTrue(refusal(app, "cordon.answer('chess', '')").toString().contains("p9169"));
        assertTrue(refusal(app, "cordon.census('p9169', '', {method: 'guess'})")
                .toString()
                .contains("relax"));
        assertTrue(refusal(app.click("language"), "cordon.answer('p9169', 'OO\\nX?')")
                .toString()
                .contains("第 2 行"));
    }
}
