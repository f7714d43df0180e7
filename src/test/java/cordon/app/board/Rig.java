package cordon.app.board;

import cordon.app.Hand.Spot;
import cordon.app.MemoryStorage;
import cordon.app.Storage;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Study;
import cordon.text.Message;
import cordon.work.FakeWorkers;
import cordon.work.Pool;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A session with fake workers, storage and timers. */
final class Rig {
    final FakeWorkers workers = new FakeWorkers();
    final Storage stored = new MemoryStorage();
    final List<Message> notices = new ArrayList<>();
    final Deque<Runnable> timers = new ArrayDeque<>();
    final Session session = new Session(new Surroundings(
            new Pool(workers, 2),
            new Shelf(stored, refusal -> notices.add(refusal.reason())),
            () -> new Device(true, false),
            () -> {},
            notices::add,
            (millis, command) -> timers.add(command)));

    static Rig on(Board board) {
        Rig rig = new Rig();
        rig.session.open(Study.of(board), Mode.ANALYSE);
        return rig.settle();
    }

    /** Lets every worker and timer finish. */
    Rig settle() {
        workers.drain();
        while (!timers.isEmpty()) {
            timers.remove().run();
            workers.drain();
        }
        return this;
    }

    void tap(int cell) {
        Arena arena = session.desk().board().arena();
        Spot spot = new Spot(cell, arena.x(cell), arena.y(cell));
        session.hand().press(spot);
        session.hand().release(spot);
    }
}
