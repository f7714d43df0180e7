package cordon.format.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.app.board.core.Edits;
import cordon.format.Texts;
import cordon.game.Board;
import cordon.game.Challenge;
import cordon.game.Grid;
import cordon.game.Move;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.game.Study;
import cordon.game.Value;
import cordon.text.Refusal;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StudyLinkTest {
    private static final String LINK = "v=1&game=pawn&moves=0-1.7-6&at=1&size=3x3&board=O1w-2O-1X1";

    private static Study randomStudy(Random random) {
        Preset preset = random.nextBoolean() ? Preset.PAWN : Preset.CHASE;
        Board bare =
                Board.of(preset, Grid.empty(2 + random.nextInt(31), 1 + random.nextInt(32)), Board.ABSENT, List.of());
        Study study = Study.of(Edits.shuffled(bare, random));
        for (int ply = random.nextInt(6); ply > 0 && study.board().finished(); ply--) {
            List<Move> moves = study.board().game().moves(study.position());
            study = moves.isEmpty() ? study : study.after(moves.get(random.nextInt(moves.size())));
        }
        return study.viewing(random.nextInt(study.at() + 1));
    }

    @Test
    void aLinkOfVersionOneOpensAsItAlwaysHas() {
        Board board = Texts.board("""
                O.#
                ..O
                .X.
                """);
        assertEquals(new Study(board, List.of(Move.of(0, 1), Move.of(7, 6)), 1), StudyLink.read(LINK));
    }

    @Test
    void everyStudyComesBackAndEveryCutIsRefused() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            Study study = randomStudy(random);
            String link = StudyLink.write(study);
            assertEquals(study, StudyLink.read(link));
            for (int end = 0; end < link.length(); end++) {
                String cut = link.substring(0, end);
                assertThrows(Refusal.class, () -> StudyLink.read(cut), cut);
            }
        }
    }

    @Test
    void aTypicalContestBoardTakesUnder160Characters() {
        Board board = Edits.shuffled(Board.of(Preset.PAWN, Grid.empty(10, 10), Board.ABSENT, List.of()), new Random(2));
        assertTrue(("https://example.github.io/cordon/#" + StudyLink.write(Study.of(board))).length() < 160);
    }

    @Test
    void whatMessengersDoToALinkIsUndone() {
        for (String text : List.of(
                "看这个：https://example.org/a?b=c#" + LINK + "。好难",
                "(see file:///C:/cordon.html#" + LINK + "). It is hard",
                "#" + LINK.replace("&", "&amp;"),
                "#" + LINK.replace("=", "%3D").replace("&", "%26"))) {
            assertEquals(StudyLink.read(LINK), StudyLink.read(text), text);
        }
    }

    @Test
    void aPuzzleKeepsAnyTitle() {
        Challenge puzzle = new Challenge(Side.RUNNER, Value.win(Side.RUNNER, 7), "钳 é <b>&x=%#v 🙂.");
        Fields fields = Fields.parse("#" + StudyLink.write(StudyLink.read(LINK), ChallengeFields.write(puzzle)));
        assertEquals(puzzle, ChallengeFields.read(fields));
        assertEquals(StudyLink.read(LINK), StudyLink.read(fields));
    }

    @Test
    void aMangledLinkGivesAStudyThatSurvivesAnotherLinkOrARefusal() {
        Random random = new Random(5);
        int opened = 0;
        for (int round = 0; round < 20_000; round++) {
            String link = Links.mangled(random);
            try {
                Fields fields = Fields.parse(link);
                ChallengeFields.read(fields);
                Study study = StudyLink.read(fields);
                assertEquals(study, StudyLink.read(StudyLink.write(study)), link);
                assertNotNull(study.board().game());
                opened++;
            } catch (Refusal refusal) {
                assertTrue(refusal.reason().key().startsWith("link."), link);
            }
        }
        assertTrue(opened > 100);
    }
}
