package cordon.contest;

import static cordon.contest.Programs.REFEREE;
import static cordon.contest.Programs.truth;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.format.BoardFormat;
import cordon.format.Texts;
import cordon.game.Board;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    @Test
    void variantsAreSmallerLegalAndOfTheSameGroup() {
        for (Suite.Test test : Programs.SUITE) {
            Board board = test.boards().get(test.boards().size() - 1);
            Group group = Group.of(test.number());
            List<Board> variants = Shrinker.variants(board, group, null, REFEREE);
            assertTrue(
                    variants.size() > 1 || group != Group.ANY || board.arena().size() < 16, test.name());
            assertEquals(board, variants.get(variants.size() - 1));
            for (Board variant : variants.subList(0, variants.size() - 1)) {
                assertTrue(variant.arena().size() < board.arena().size());
                assertTrue(group.admits(variant, truth(variant)));
                assertEquals(
                        List.of(),
                        BoardFormat.P9169
                                .read(BoardFormat.P9169.write(variants))
                                .notes());
            }
        }
    }

    @Test
    void aSuspectedRuleStillMattersOnTheSmallestVariant() {
        Board board = Texts.board("""
                .......
                .#...#.
                ....O..
                ###.###
                ..#....
                O.#.#X#
                ..#.#.#
                """);
        Mistake suspect = Mistake.BLACK_STARTS;
        List<Board> variants = Shrinker.variants(board, Group.ANY, suspect, REFEREE);
        assertFalse(variants.get(0).arena().size() > 6);
        assertNotEquals(truth(variants.get(0)), truth(suspect.misread(variants.get(0))));
    }

    @Test
    void theSmallestBoardIsOfferedAlone() {
        Board board = Texts.board("3 1 O X O");
        assertEquals(List.of(board), Shrinker.variants(board, Group.ANY, null, REFEREE));
    }
}
