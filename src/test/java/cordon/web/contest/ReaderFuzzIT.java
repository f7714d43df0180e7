package cordon.web.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cordon.format.BoardFormat;
import cordon.format.Mangler;
import cordon.format.Printout;
import cordon.game.Board;
import cordon.site.Bundles;
import cordon.solve.Method;
import cordon.solve.Progress;
import cordon.solve.Solver;
import cordon.text.Bundle;
import cordon.text.Refusal;
import cordon.web.PageTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bad index is an exception on the JVM, a trap in Wasm and garbage in JavaScript, so all three must agree. */
class ReaderFuzzIT extends PageTest {
    private static final String ONE_BOARD = "3 1 O X O";

    private final Bundle english = Bundles.english();
    private final Solver solver = Method.BITS.solver();

    @ParameterizedTest
    @ValueSource(strings = {"", WITHOUT_WASM})
    void damagedTextGivesWhatItGivesOnTheJvm(String script) {
        Random random = new Random(5);
        // Half a surrogate pair would not survive the trip to the browser.
        List<String> texts = Stream.generate(() -> Mangler.next(random).replace('\uD83D', '?'))
                .limit(600)
                .toList();
        List<?> outcomes =
                (List<?>) open(profile(desktop(), script), site()).page().evaluate("""
                ([board, texts]) => Promise.all(texts.map(text => Promise.all([
                  ...['p9169', 'easychase'].map(format => cordon.answer(format, text).catch(error => error.message)),
                  cordon.diagnose(board, text).then(found => found.wrong.length === 0)])))""", List.of(ONE_BOARD, texts));
        for (int i = 0; i < texts.size(); i++) {
            String text = texts.get(i);
            List<Object> expected = new ArrayList<>();
            for (BoardFormat format : BoardFormat.values()) {
                expected.add(answer(format, text));
            }
            expected.add(Printout.read(BoardFormat.P9169, text, 1).answers().stream()
                    .anyMatch(answer -> answer.value() != null
                            && BoardFormat.P9169.answer(answer.value()).equals("Red 1")));
            assertEquals(expected, outcomes.get(i), text);
        }
    }

    private String answer(BoardFormat format, String text) {
        try {
            StringBuilder lines = new StringBuilder();
            for (Board board : format.read(text).boards()) {
                lines.append(format.answer(solver.verdict(board.game(), board.start(), Progress.IGNORED)) + "\n");
            }
            return lines.toString();
        } catch (Refusal refusal) {
            return english.say(refusal.reason());
        }
    }
}
