package cordon.problem.p9169;

import static cordon.problem.p9169.Programs.REFEREE;
import static cordon.problem.p9169.Programs.truth;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.format.Texts;
import cordon.game.Board;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    @Test
    void variantsAreSmallerLegalAndOfTheSameGroup() {
        for (Programs.Test test : Programs.SUITE) {
            Board board = test.boards().get(test.boards().size() - 1);
            PawnGroup group = PawnGroup.of(test.number());
            List<Board> variants = PawnShrinker.variants(board, group, null, REFEREE);
            assertTrue(
                    variants.size() > 1
                            || group != PawnGroup.ANY
                            || board.arena().size() < 16,
                    test.name());
            assertEquals(board, variants.get(variants.size() - 1));
            for (Board variant : variants.subList(0, variants.size() - 1)) {
                assertTrue(variant.arena().size() < board.arena().size());
                assertTrue(group.admits(variant, truth(variant)));
                assertEquals(
                        List.of(),
                        PawnFile.read(PawnFile.write(PawnFile.ANY_TEST, variants))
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
        PawnMistake suspect = PawnMistake.BLACK_STARTS;
        List<Board> variants = PawnShrinker.variants(board, PawnGroup.ANY, suspect, REFEREE);
        assertFalse(variants.get(0).arena().size() > 6);
        assertNotEquals(truth(variants.get(0)), truth(suspect.misread(variants.get(0))));
    }

    @Test
    void theSmallestBoardIsOfferedAlone() {
        Board board = Texts.board("3 1 O X O");
        assertEquals(List.of(board), PawnShrinker.variants(board, PawnGroup.ANY, null, REFEREE));
    }
}
