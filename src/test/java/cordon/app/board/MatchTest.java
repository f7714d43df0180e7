package cordon.app.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.analysis.RatedMove;
import cordon.analysis.Slip;
import cordon.app.board.Match.State;
import cordon.format.Texts;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Challenge;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.game.Study;
import cordon.game.Value;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTest {
    private static final Board TIGHTROPE = Texts.board("""
            .O#.
            O##.
            ....
            X...
            """);

    private static final Board DRAWN = Board.of(Preset.CHASE, new Grid(8, 8, Cells.of(27, 28, 35, 36)), 54, List.of(9));

    private static Rig start(Board board, Challenge challenge) {
        Rig rig = new Rig();
        rig.session.challenge(Study.of(board), challenge);
        return rig.settle();
    }

    private static State followHints(Rig rig) {
        Match match = rig.session.match();
        while (!match.over()) {
            assertNull(rig.session.appraisal());
            match.askHint();
            rig.session.play(match.hint());
            rig.settle();
        }
        return match.state();
    }

    @Test
    void bestPlaySolvesAPuzzleInExactlyItsPlies() {
        Rig rig = start(TIGHTROPE, new Challenge(Side.GUARDS, Value.win(Side.GUARDS, 9), ""));
        assertEquals(State.SOLVED, followHints(rig));
        assertEquals(9, rig.session.desk().study().at());
        assertEquals(List.of(), rig.session.match().slips());
    }

    @Test
    void aDrawIsHeldAndAFreeGameEndsByRepetitionOrLoss() {
        assertEquals(State.SOLVED, followHints(start(DRAWN, new Challenge(Side.RUNNER, Value.UNDECIDED, ""))));
        assertEquals(State.UNDECIDED, followHints(start(DRAWN, Challenge.free(Side.RUNNER))));
        assertEquals(State.LOST, followHints(start(TIGHTROPE, Challenge.free(Side.RUNNER))));
    }

    @Test
    void aWrongMoveFailsThePuzzleAndTheReviewNamesTheBetterOne() {
        Rig rig = start(TIGHTROPE, new Challenge(Side.GUARDS, Value.win(Side.GUARDS, 9), ""));
        Match match = rig.session.match();
        List<RatedMove> options =
                rig.session.analyst().line().appraisals().get(0).options();
        RatedMove worst = options.get(options.size() - 1);
        rig.session.play(worst.move());
        assertEquals(State.FAILED, rig.settle().session.match().state());
        match.review();
        assertEquals(List.of(new Slip(0, worst, options.get(0))), match.slips());
        assertTrue(match.slips().get(0).threwAwayResult());
        match.restart();
        assertEquals(State.YOUR_MOVE, rig.settle().session.match().state());
        assertTrue(rig.session.hidesValues());
    }

    @Test
    void takingBackBeforeTheComputerAnswersCancelsItsMove() {
        Rig rig = start(TIGHTROPE, Challenge.free(Side.GUARDS));
        rig.session.play(rig.session.legalMoves().get(0));
        rig.workers.drain();
        rig.session.match().takeBack();
        assertEquals(List.of(), rig.settle().session.desk().study().moves());
    }

    @Test
    void aPuzzleThatAsksTooMuchSaysSo() {
        assertEquals(
                State.IMPOSSIBLE,
                start(TIGHTROPE, new Challenge(Side.GUARDS, Value.win(Side.GUARDS, 7), ""))
                        .session
                        .match()
                        .state());
    }
}
