package cordon.app.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cordon.format.Problem;
import cordon.work.FakeWorkers;
import cordon.work.Pool;
import cordon.work.Reply;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class JudgeTest {
    @Test
    void aResultsFileIsNoInput() {
        String results = "cordon-results 1\ntest one\n< 0 1 3 1 O X O\n> Red 1\nexit ok\nend\n";
        FakeWorkers workers = new FakeWorkers();
        Judge judge = new Judge(new Pool(workers, 2));
        List<Object> heard = new ArrayList<>();
        judge.answer(
                Problem.COPS,
                results,
                Reply.of(heard::add, why -> heard.add(why.reason().key())));
        judge.diagnose(
                results,
                "Red 1",
                Reply.of(heard::add, why -> heard.add(why.reason().key())));
        workers.drain();
        assertEquals(List.of("api.resultsFile", "api.resultsFile"), heard);
    }
}
