package cordon.app.board;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.analysis.Appraisal;
import cordon.analysis.HeatMap;
import cordon.format.BoardText;
import cordon.format.Texts;
import cordon.format.link.StudyLink;
import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Position;
import cordon.game.Preset;
import cordon.game.Study;
import cordon.game.Value;
import cordon.solve.Method;
import cordon.solve.NaiveSolver;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.Engine;
import cordon.work.FakeWorkers;
import cordon.work.PasteJob;
import cordon.work.Pool;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static final Board BOARD = Texts.board("""
            O..O
            .#..
            ....
            .X..
            """);

    @Test
    void aTableThatLostItsWorkerShowsProgressWhileItIsSolvedAgain() {
        Rig rig = Rig.on(BOARD);
        rig.workers.killAll();
        rig.workers.slowDown();
        rig.session.show(Pane.INSIGHT);
        rig.workers.step();
        assertTrue(rig.session.analyst().progress() >= 0);
        rig.settle();
        assertTrue(rig.session.analyst().progress() < 0);
        assertNotNull(rig.session.insight().map());
    }

    /** Random commands, with workers replying late, early and not at all. */
    @Test
    void aValueOnOfferAlwaysBelongsToThePositionInView() {
        Random random = new Random(3);
        Rig rig = Rig.on(BOARD);
        Session session = rig.session;
        int offered = 0;
        for (int step = 0; step < 1500; step++) {
            switch (random.nextInt(12)) {
                case 0 -> session.enter(Mode.values()[random.nextInt(3)]);
                case 1 -> session.show(Pane.values()[random.nextInt(Pane.values().length)]);
                case 2 -> session.undo();
                case 3 -> session.redo();
                case 4 -> {
                    if (session.walk().offered()) {
                        session.walk().forward();
                    }
                }
                case 5, 6, 7 -> rig.tap(random.nextInt(16));
                case 8 -> rig.settle();
                default -> rig.workers.step();
            }
            Appraisal appraisal = session.appraisal();
            if (appraisal != null) {
                offered++;
                Study study = session.desk().study();
                assertEquals(
                        Method.QUEUE.solver().verdict(study.board().game(), study.position(), share -> {}),
                        appraisal.value());
            }
            assertEquals(
                    session.desk().study(),
                    StudyLink.read(StudyLink.write(session.desk().study())));
        }
        assertTrue(offered > 200);
    }

    @Test
    void theHeatMapWaveAndHistogramAgreeWithTheNaiveTable() {
        Rig rig = Rig.on(BOARD);
        Map<Position, Value> truth = NaiveSolver.solve(BOARD.game());
        Insight insight = rig.session.insight();
        rig.session.show(Pane.INSIGHT);
        for (int piece = 0; piece < 3; piece++) {
            insight.pick(piece);
            rig.settle();
            assertEquals(13, insight.map().spots().size());
            for (HeatMap.Spot spot : insight.map().spots()) {
                assertEquals(
                        truth.get(BOARD.start().withPiece(insight.side(), insight.cell(), spot.cell())), spot.value());
            }
        }
        truth.keySet().removeIf(position -> position.guards().contains(position.runner()));
        for (Value value : new HashSet<>(truth.values())) {
            assertEquals(
                    Collections.frequency(truth.values(), value), insight.bars().count(value));
            insight.showExample(value);
            assertEquals(value, rig.settle().session.appraisal().value());
        }
        assertEquals(
                truth.values().stream()
                        .filter(value -> value.decided() && value.plies() <= 4)
                        .count(),
                insight.bars().settledBy(4));
    }

    @Test
    void whatIfGivesEachCellTheVerdictOfItsToggledBoard() {
        Rig rig = Rig.on(BOARD);
        rig.session.show(Design.WHAT_IF);
        List<WhatIf.Outcome> outcomes = rig.settle().session.whatIf().outcomes();
        assertEquals(13, outcomes.size());
        for (WhatIf.Outcome outcome : outcomes) {
            Board toggled = Edits.withWall(BOARD, outcome.cell(), outcome.cell() != 5);
            assertEquals(NaiveSolver.solve(toggled.game()).get(toggled.start()), outcome.value());
        }
    }

    @Test
    void theShelfKeepsEntriesThatItCannotRead() {
        Rig rig = new Rig();
        rig.stored.set("cordon.boards", "v=9&future=1");
        rig.session.adopt(BOARD);
        assertEquals(StudyLink.write(Study.of(BOARD)) + "\nv=9&future=1", rig.stored.get("cordon.boards"));
        assertEquals(List.of(Study.of(BOARD)), rig.session.shelf().newest(5));
    }

    @Test
    void everyGalleryBoardHasItsStatedVerdict() {
        for (Gallery.Exhibit exhibit : Gallery.ALL) {
            Board board = exhibit.board();
            assertEquals(
                    exhibit.verdict(),
                    Method.QUEUE.solver().verdict(board.game(), board.start(), share -> {}),
                    exhibit.lesson().key());
        }
    }

    @Test
    void drawingThroughASavedBoardLeavesItSaved() {
        Rig rig = Rig.on(BOARD);
        Board saved = Edits.withWall(BOARD, 1, true);
        rig.session.adopt(saved);
        rig.session.open(Study.of(BOARD), Mode.EDIT);
        rig.tap(1);
        rig.tap(2);
        assertEquals(
                List.of(rig.session.desk().study(), Study.of(saved)),
                rig.session.shelf().newest(5));
    }

    @Test
    void aPastedDiagramKeepsTheRulesShapeAndPaintThatItCannotState() {
        for (Preset preset : List.of(Preset.FOX, Preset.CAT_GRID)) {
            Board usual = Starters.of(preset).board();
            Board board = Edits.withRules(usual, usual.rules().withGuardCount(3));
            assertEquals(
                    board,
                    new PasteJob(BoardText.write(board), board)
                            .run(new Engine(packet -> {}, () -> 0))
                            .board());
        }
    }

    @Test
    void aPastedGraphWithTooManyEdgesIsRefused() {
        StringBuilder complete = new StringBuilder();
        for (int from = 0; from < 320; from++) {
            for (int to = 0; to < from; to++) {
                complete.append(from).append('-').append(to).append('\n');
            }
        }
        PasteJob paste = new PasteJob(complete.toString(), BOARD);
        Refusal refusal = assertThrows(Refusal.class, () -> paste.run(new Engine(packet -> {}, () -> 0)));
        assertEquals(Message.of("text.tooManyEdges", 51_040, 50_000), refusal.reason());
    }

    @Test
    void onlyAPhoneAsksBeforeAQuickTableThatTakesMuchMemory() {
        Board large = Board.of(Preset.PAWN, Grid.empty(24, 24), 570, List.of(0, 23));
        for (boolean phone : new boolean[] {false, true}) {
            FakeWorkers workers = new FakeWorkers();
            Study study = Study.of(large);
            Analyst analyst = new Analyst(study, new Pool(workers, 2), () -> new Device(true, phone), () -> {});
            analyst.follow(study);
            workers.step();
            assertEquals(phone ? Analyst.Phase.ASKING : Analyst.Phase.SOLVING, analyst.phase());
        }
    }

    @Test
    void aSlightTableIsSolvedInTheJobThatSizesIt() {
        FakeWorkers workers = new FakeWorkers();
        Study study = Study.of(Board.of(Preset.PAWN, Grid.empty(10, 10), 95, List.of(0, 9)));
        Analyst analyst = new Analyst(study, new Pool(workers, 2), () -> new Device(false, true), () -> {});
        analyst.follow(study);
        workers.step();
        assertEquals(Analyst.Phase.SOLVED, analyst.phase());
        assertEquals(970_200, analyst.cost().positions());
        assertEquals(0, workers.busy());
    }

    @Test
    void aSearchStopsWhenTheGameChanges() {
        Rig rig = Rig.on(Starters.of(Preset.PAWN).board());
        rig.session.show(Design.SEARCH);
        rig.session.search().start();
        assertTrue(rig.session.search().running());
        rig.session.open(Starters.of(Preset.CHASE), Mode.EDIT);
        assertFalse(rig.session.search().running());
    }
}
