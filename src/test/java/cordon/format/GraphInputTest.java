package cordon.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.game.Board;
import cordon.solve.Method;
import cordon.text.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GraphInputTest {
    /** The answer to a text as it is recognised, or for a file of graphs their codes. */
    private static String answer(String text) {
        Problem problem = Problem.recognise(text);
        GraphInput input = GraphInput.read(problem, text);
        Board board = input.board();
        if (board != null) {
            return GraphInput.catAnswer(problem, Method.BITS.solver().verdict(board.game(), board.start(), share -> {}))
                    .trim();
        }
        return input.token() == null
                ? String.join(" ", input.codes())
                : TokenText.answer(input.token()).trim();
    }

    private static String refusal(Problem problem, String text) {
        return Texts.refusal(() -> GraphInput.read(problem, text));
    }

    @Test
    void everyProblemIsRecognisedAndReadHoweverItWasCopied() {
        Map<Problem, String> answers = Map.of(
                Problem.TOTAL, "5",
                Problem.OUTCOME, "LDL\nDWL",
                Problem.CAT_GRAPH, "1",
                Problem.CAT_GRID, "true",
                Problem.COPS, "Dhc Bw");
        Mangler.GRAPH_SAMPLES.forEach((problem, text) -> {
            StringBuilder wide = new StringBuilder();
            text.chars().forEach(c -> wide.append((char) (c > ' ' ? c - '!' + '！' : c)));
            for (String copied : List.of(
                    text,
                    text.replace("\n", "\r\n"),
                    "Sample Input 1\n```text\n" + text + "```\n",
                    "输入 #1\n\u200B" + text.replace("\n", " \n\n"),
                    wide.toString())) {
                assertEquals(problem, Problem.recognise(copied), copied);
                assertEquals(answers.get(problem), answer(copied), copied);
            }
        });
    }

    @Test
    void jumpsGoByTheirNamesAndAnExamplesOutputIsIgnored() {
        assertEquals("true", answer("Input: grid = [\"M..F.C\"], mouseJump = 3, catJump = 1\nOutput: false"));
        assertEquals("false", answer("[\"M..F.C\"], 3, 1"));
        assertEquals("true", answer("M . F\n# # .\nC . .\n1 2"));
    }

    @Test
    void mistakesAreRefusedAtTheirLine() {
        assertEquals("line 2 format.number", refusal(Problem.TOTAL, "2 1 1\n1 2 1.5"));
        assertEquals("line 2 format.token.edge.total", refusal(Problem.TOTAL, "3 2 1\n1 2\n2 3 4"));
        assertEquals("line 2 format.token.weight", refusal(Problem.TOTAL, "2 1 1\n1 2 99999999999"));
        assertEquals("line 1 format.token.fewer", refusal(Problem.OUTCOME, "3 2\n1 2"));
        assertEquals("line 3 format.token.more", refusal(Problem.OUTCOME, "3 1\n1 2\n2 3"));
        assertEquals("line 2 format.graph.vertex", refusal(Problem.OUTCOME, "3 1\n0 2"));
        assertEquals("line 1 format.graph.size", refusal(Problem.OUTCOME, "1000001 0"));
        assertEquals("line 2 format.cat.oneWay", refusal(Problem.CAT_GRAPH, "[[1],\n[0,2],\n[]]"));
        assertEquals("line 2 format.row.uneven", refusal(Problem.CAT_GRID, "M.F\nC.\n1 1"));
        assertEquals("line 2 format.cat.one", refusal(Problem.CAT_GRID, "M.F\nC.C\n1 1"));
        assertEquals("line 1 format.cat.mark", refusal(Problem.CAT_GRID, "xx.\nM.F\nC..\n1 1"));
        assertEquals("line 2 format.cat.jumps", refusal(Problem.CAT_GRID, "MCF\n1"));
        assertEquals("format.at.graph", refusal(Problem.COPS, "Dh c\nBw"));
    }

    @Test
    void anEmptyTextIsRefusedAsSuch() {
        for (Problem problem : Mangler.GRAPH_SAMPLES.keySet()) {
            assertEquals("format.empty", refusal(problem, " \n"), problem.id());
        }
    }

    @Test
    void damagedTextIsReadOrRefusedAndNeverCrashes() {
        Random random = new Random(4);
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            Problem problem = Problem.values()[2 + round % 5];
            String damaged = Mangler.next(problem, random);
            try {
                Problem.recognise(damaged);
                GraphText.recognises(damaged);
                GraphText.reads(() -> GraphText.read(damaged));
                GraphInput.read(problem, damaged);
            } catch (Refusal refusal) {
                refused++;
            }
        }
        assertTrue(refused > 5000 && refused < 20_000);
    }

    @Test
    void anOutputIsComparedLineByLine() {
        PlainOutput compared = PlainOutput.compare(Problem.OUTCOME, "WDL\nDWL\n", "Output:\nwdl\nDLL\nW");
        assertEquals(List.of(1), compared.wrong());
        assertEquals(
                List.of("format.output.spelling", "format.output.vertex", "format.output.beyond"),
                Texts.keys(compared.faults()));
    }
}
