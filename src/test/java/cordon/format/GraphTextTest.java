package cordon.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.game.Graph;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

@SuppressWarnings("deprecation")
class GraphTextTest {
    private static String read(String text) {
        assertTrue(GraphText.recognises(text), text);
        GraphText.Result graph = GraphText.read(text);
        boolean directed = Graph.of(graph.adjacency(), graph.firstNumber()).edges().stream()
                .anyMatch(edge -> edge.way() != Graph.Way.BOTH_WAYS);
        return graph.firstNumber() + (directed ? " one-way " : " ") + Arrays.deepToString(graph.adjacency());
    }

    private static String refusal(String text) {
        return Texts.refusal(() -> GraphText.read(text));
    }

    @Test
    void everyNotationGivesTheSamePath() {
        for (String text : List.of(
                "Bg",
                ">>graph6<<Bg\r\nBw",
                "My path:\n```\nBg\n```",
                "0 1\n1 2",
                "0-1, 1-2",
                "0 - 1 - 2",
                "０，１\r\n１，２\r\n2 1",
                "3 2\n0 1\n1 2",
                "edges = [[0,1],[1,2]]",
                "[(0, 1), (1, 2)]",
                "Example 1:\nInput: graph = [[1],\n[0,2],[1]]")) {
            assertEquals("0 [[1], [0, 2], [1]]", read(text), text);
        }
    }

    @Test
    void arrowsAndUnmatchedListsAreOneWay() {
        assertEquals("1 one-way [[1], [2], [1], []]", read("1 -> 2\n2>3\n2<-3\n4"));
        assertEquals("0 one-way [[1, 2], [], [0]]", read("[[1,2],[],[0]]"));
    }

    @Test
    void aFirstLineIsAHeaderOnlyIfBothCountsFit() {
        assertEquals("1 [[1], [0], [], []]", read("4 1\n1 2"));
        assertEquals("1 [[1], [0, 2], [1]]", read("1 2\n2 3"));
        assertEquals("line 1 format.graph.header", refusal("3 5\n1 2\n2 3"));
    }

    @Test
    void mistakesAreRefusedAtTheirLine() {
        assertEquals("line 2 format.graph.pairs", refusal("1 2\n2 3 7"));
        assertEquals("line 2 format.number", refusal("1 2\n2 b"));
        assertEquals("line 2 format.graph.large", refusal("1-2\n2-1025"));
        assertEquals("line 2 format.graph.vertex", refusal("[[1],\n[0,7]]"));
        assertEquals("line 1 format.bracket.unclosed", refusal("[[1],[0]"));
    }

    @Test
    void boardsAreNotGraphs() {
        for (String text : List.of("", "7 2 3 6 6", "7 2 3 6", "[[7,2,3,6,6]]", "0 1\n2 2\nOO\nX.", "..O\nX.O")) {
            assertFalse(GraphText.recognises(text), text);
        }
    }
}
