package cordon.app.board.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.game.Study;
import cordon.work.FakeWorkers;
import cordon.work.pool.Pool;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnalystTest {
    @Test
    void onlyAPhoneAsksBeforeAQuickTableThatTakesMuchMemory() {
        Board large = Board.of(Preset.PAWN, Grid.empty(24, 24), 570, List.of(0, 23));
        for (boolean phone : new boolean[] {false, true}) {
            FakeWorkers workers = new FakeWorkers();
            Study study = Study.of(large);
            Analyst analyst = new Analyst(study, new Pool(workers, 2), () -> new Device(true, phone), () -> {});
            analyst.follow(study, false);
            workers.step();
            assertEquals(phone ? Analyst.Phase.ASKING : Analyst.Phase.SOLVING, analyst.phase());
        }
    }

    @Test
    void aSmallTableIsSolvedInTheJobThatSizesIt() {
        FakeWorkers workers = new FakeWorkers();
        Study study = Study.of(Board.of(Preset.PAWN, Grid.empty(10, 10), 95, List.of(0, 9)));
        Analyst analyst = new Analyst(study, new Pool(workers, 2), () -> new Device(false, true), () -> {});
        analyst.follow(study, false);
        workers.step();
        assertEquals(Analyst.Phase.SOLVED, analyst.phase());
        assertEquals(970_200, analyst.cost().positions());
        assertEquals(0, workers.busy());
    }
}
