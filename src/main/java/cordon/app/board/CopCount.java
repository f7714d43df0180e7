package cordon.app.board;

import cordon.analysis.CopStart;
import cordon.app.Hand;
import cordon.app.Phrases;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Challenge;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.game.Study;
import cordon.game.Zones;
import cordon.text.Message;
import cordon.work.CopStartJob;
import cordon.work.Memory;
import cordon.work.Pool;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cop number of the arena in view. A small graph gets it at once; a larger one waits to be asked. */
public final class CopCount {
    private static final int AT_ONCE = 30;

    private final Session session;
    private final Inquiry<List<CopStart>> inquiry;
    private @Nullable Arena arena;
    private boolean triedModestly;
    private final Hand hand = new TapHand(this::placeRobber);

    /** The game as it stands before the robber has chosen where to start. */
    private @Nullable Board awaiting;

    CopCount(Session session, Pool pool, Runnable replied) {
        this.session = session;
        inquiry = new Inquiry<>((job, reply) -> pool.submit(job, ((CopStartJob) job).bytes(), reply), replied);
    }

    /** It is on offer for any graph, and for a grid when the game is Cops and Robber. */
    void refresh(boolean inView) {
        Board board = session.desk().board();
        boolean offered =
                inView && (board.arena() instanceof Graph || board.preset().equals(Preset.COPS));
        Arena wanted =
                offered && openCells(board.arena()) > 0 ? board.arena().bare().withZones(Zones.NONE) : null;
        if (!Objects.equals(wanted, arena)) {
            arena = wanted;
            triedModestly = false;
            inquiry.put(
                    wanted != null && !oneWay() && openCells(wanted) <= AT_ONCE
                            ? new CopStartJob(wanted, Memory.SMALL)
                            : null);
        }
    }

    private static int openCells(Arena arena) {
        return Cells.where(arena.size(), cell -> !arena.isWall(cell)).count();
    }

    /** Only in Cops and Robber is it worth saying that a graph with one-way edges has none. */
    public boolean offered() {
        return arena != null && (!oneWay() || session.desk().board().preset().equals(Preset.COPS));
    }

    private boolean oneWay() {
        for (Graph.Edge edge : arena instanceof Graph graph ? graph.edges() : List.<Graph.Edge>of()) {
            if (edge.way() != Graph.Way.BOTH_WAYS) {
                return true;
            }
        }
        return false;
    }

    public boolean running() {
        return inquiry.pending();
    }

    public boolean canStart() {
        return offered() && !oneWay() && inquiry.answer() == null;
    }

    /**
     * Starts or stops. Only after a modest try has been refused does it take all the memory, which holds up other work.
     */
    public void toggle() {
        boolean start = canStart() && !running();
        long bytes = triedModestly && inquiry.failure() != null ? Memory.LIMIT : Memory.PHONE;
        inquiry.put(null);
        if (start && arena != null) {
            triedModestly = true;
            inquiry.put(new CopStartJob(arena, bytes));
        }
    }

    /** The game to watch or play, on the arena as it is drawn; null if there is none. */
    public @Nullable Board game() {
        List<CopStart> found = inquiry.answer();
        if (found == null || found.isEmpty() || !found.get(0).board().finished()) {
            return null;
        }
        return found.get(0).board().withArena(session.desk().board().arena().withZones(Zones.NONE));
    }

    /** Places the cops, and lets the user's tap place the robber and begin play. */
    public void playRobber() {
        Board game = game();
        if (game != null) {
            awaiting = game.withPieces(Board.ABSENT, game.guards());
            session.open(Study.of(awaiting), Mode.EDIT);
        }
    }

    boolean awaitsRobber() {
        return session.desk().board().equals(awaiting);
    }

    Hand hand() {
        return hand;
    }

    private void placeRobber(int cell) {
        Board board = session.desk().board();
        if (!board.occupied(cell) && !board.arena().isWall(cell)) {
            awaiting = null;
            session.challenge(Study.of(board.withPieces(cell, board.guards())), Challenge.free(Side.RUNNER));
        }
    }

    public @Nullable Message report() {
        List<CopStart> found = inquiry.answer();
        if (found == null) {
            return oneWay() ? Message.of("cops.oneWay") : running() ? Message.of("cops.working") : inquiry.failure();
        }
        if (found.isEmpty()) {
            return Message.of("cops.tooFew");
        }
        Board board = found.get(0).board();
        return Message.of(
                "cops.result",
                board.guards().size(),
                found.get(0).rounds(),
                Phrases.cells(board.arena(), board.guards()));
    }
}
