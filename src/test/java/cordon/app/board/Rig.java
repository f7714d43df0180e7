package cordon.app.board;

import cordon.app.BoardPoint;
import cordon.app.MemoryStorage;
import cordon.app.Storage;
import cordon.app.board.core.Device;
import cordon.app.board.core.Mode;
import cordon.app.board.core.SavedBoards;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Study;
import cordon.text.Message;
import cordon.work.FakeWorkers;
import cordon.work.pool.Pool;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The Board tab with fake workers, storage and timers. */
public final class Rig {
    public final FakeWorkers workers = new FakeWorkers();
    public final Storage stored = new MemoryStorage();
    public final List<Message> notices = new ArrayList<>();
    public final Deque<Runnable> timers = new ArrayDeque<>();
    public final SavedBoards savedBoards = new SavedBoards(stored, refusal -> notices.add(refusal.reason()));
    public final Features app = new Features(new PageServices(
            new Pool(workers, 2),
            savedBoards,
            () -> new Device(true, false),
            () -> {},
            notices::add,
            (millis, command) -> timers.add(command)));

    public static Rig on(Board board) {
        Rig rig = new Rig();
        rig.app.navigation.open(Study.of(board), Mode.ANALYSE);
        return rig.settle();
    }

    /** Lets every worker and timer finish. */
    public Rig settle() {
        workers.drain();
        while (!timers.isEmpty()) {
            timers.remove().run();
            workers.drain();
        }
        return this;
    }

    public void tap(int cell) {
        Arena arena = app.current.board().arena();
        BoardPoint spot = new BoardPoint(cell, arena.x(cell), arena.y(cell));
        app.stack.gestures().press(spot);
        app.stack.gestures().release(spot);
    }
}
