package cordon.app.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.app.MemoryStorage;
import cordon.app.Storage;
import cordon.work.FakeWorkers;
import cordon.work.Memory;
import cordon.work.Pool;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkbenchTest {
    private static final String RED_1 = "3 1 O X O ";
    private static final String BLACK_0 = "4 1 O O # X ";

    private final FakeWorkers workers = new FakeWorkers();
    private final Storage storage = new MemoryStorage();

    private Workbench bench(long unaskedBytes) {
        return new Workbench(new Pool(workers, 2), storage, unaskedBytes, () -> {});
    }

    /** Lets so many packets through, from the oldest worker first, so that a file's leading cases are answered. */
    private void work(int packets) {
        for (int i = 0; i < packets; i++) {
            workers.stepOldest();
        }
    }

    @Test
    void answersAfterACancelCarryOnInOrderAndAreThenCompared() {
        Workbench bench = bench(Memory.LIMIT);
        bench.editInput((RED_1 + BLACK_0).repeat(10));
        work(4);
        bench.cancel();
        bench.editOutput("Red 1\nBlack 0\n".repeat(9) + "Red 1\nTie");
        workers.drain();
        Answers answers = bench.listing().answers();
        assertTrue(bench.paused() && answers.answered() > 0 && !answers.complete());
        bench.resume();
        workers.drain();
        assertEquals("Red 1\nBlack 0\n".repeat(10), answers.text());
        assertEquals(List.of(19), bench.listing().finding().wrong());
    }

    @Test
    void aFileOfGraphsCarriesOnAfterACancelAndIsTallied() {
        Workbench bench = bench(Memory.LIMIT);
        bench.editInput("Bw\nDhc\nE???\n".repeat(3001));
        work(4);
        bench.cancel();
        workers.drain();
        CopAnswers answers = (CopAnswers) bench.listing().answers();
        assertTrue(answers.tally(2) > 0 && !answers.complete());
        bench.listing().narrow(2);
        bench.resume();
        workers.drain();
        assertEquals("1 1\n2 1\n>5\n".repeat(3001), answers.text());
        assertEquals(3001, answers.tally(CopAnswers.TOO_MANY));
        bench.listing().turnTo(Integer.MAX_VALUE);
        assertEquals(9001, bench.listing().caseAt(0));
    }

    @Test
    void aCatAndMouseAnswerIsPutIntoWords() {
        Workbench bench = bench(Memory.LIMIT);
        Map.of(
                        "[[1,3],[0,2],[1,3],[2,0]]", "contest.case.mouse",
                        "[[3],[2],[1,3],[0,2]]", "contest.case.cat",
                        "[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]", "value.draw",
                        "[\"M.C...F\"], 1, 3", "contest.case.cat",
                        "[\"M.C...F\"], 1, 4", "contest.case.mouse")
                .forEach((input, key) -> {
                    bench.editInput(input);
                    workers.drain();
                    assertEquals(key, bench.listing().answers().name(0).key(), input);
                });
    }

    @Test
    void aReplyToAnOlderTextIsDropped() {
        Workbench bench = bench(Memory.LIMIT);
        bench.editInput(RED_1);
        bench.editOutput("Tie");
        work(2);
        bench.editInput(BLACK_0);
        assertNull(bench.listing());
        bench.editOutput("Black 0");
        workers.drain();
        assertTrue(bench.listing().report().flawless());
    }

    @Test
    void solvingThatNeedsMuchMemoryWaitsToBeAskedFor() {
        Workbench bench = bench(1);
        bench.editInput(RED_1);
        workers.drain();
        assertTrue(bench.paused() && bench.bytesToAskFor() > 1);
        bench.resume();
        workers.drain();
        assertEquals("Red 1\n", bench.listing().answers().text());
    }

    @Test
    void textsSurviveAReloadUnlessTheyAreTooLong() {
        Workbench bench = bench(Memory.LIMIT);
        bench.load(Example.PAIR);
        assertFalse(bench.papers().unsaved());
        assertEquals(Example.PAIR, bench(Memory.LIMIT).papers().current());
        bench.loadInput(RED_1.repeat(30_000));
        assertTrue(bench.papers().unsaved());
        assertEquals("", bench(Memory.LIMIT).papers().current().input());
        bench.goBack();
        assertEquals(Example.PAIR, bench.papers().current());
    }
}
