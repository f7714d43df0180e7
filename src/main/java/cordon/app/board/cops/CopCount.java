package cordon.app.board.cops;

import cordon.analysis.CopStart;
import cordon.app.Phrases;
import cordon.app.StandingQuestion;
import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Feature;
import cordon.app.board.core.Focus;
import cordon.app.board.core.Pane;
import cordon.app.board.play.Match;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Challenge;
import cordon.game.Graph;
import cordon.game.Preset;
import cordon.game.Side;
import cordon.game.Zones;
import cordon.solve.limit.Memory;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.Workers;
import cordon.work.job.board.CopStartJob;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cop number of the arena in view. A small graph gets it at once; a larger one waits to be asked. */
public final class CopCount implements Feature {
    private static final int AT_ONCE = 30;

    private final CurrentStudy current;
    private final Focus focus;

    private final Match match;
    private final StandingQuestion<Optional<CopStart>> question;
    private @Nullable Arena arena;
    private boolean triedModestly;

    public CopCount(CurrentStudy current, Focus focus, Match match, Workers workers, Runnable replied) {
        this.current = current;
        this.focus = focus;

        this.match = match;
        question = new StandingQuestion<>(
                (job, reply) -> workers.submit(job, ((CopStartJob) job).bytes(), reply), replied);
    }

    /** It is on offer for any graph, and for a grid when the game is Cops and Robber. */
    @Override
    public void refresh() {
        Board board = current.board();
        boolean offered = focus.shows(Pane.MOVES)
                && (board.arena() instanceof Graph || board.preset().equals(Preset.COPS));
        Arena wanted =
                offered && openCells(board.arena()) > 0 ? board.arena().bare().withZones(Zones.NONE) : null;
        if (!Objects.equals(wanted, arena)) {
            arena = wanted;
            triedModestly = false;
            question.put(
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
        return arena != null && (!oneWay() || current.board().preset().equals(Preset.COPS));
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
        return question.work().busy();
    }

    public boolean canStart() {
        return offered() && !oneWay() && question.answer() == null;
    }

    /**
     * Starts or stops. Only after a modest try has been refused does it take all the memory, which holds up other work.
     */
    public void toggle() {
        boolean start = canStart() && !running();
        long bytes = triedModestly && question.work().refusal() != null ? Memory.LIMIT : Memory.PHONE;
        question.put(null);
        if (start && arena != null) {
            triedModestly = true;
            question.put(new CopStartJob(arena, bytes));
        }
    }

    /** The game to watch or play, on the arena as it is drawn; null if there is none. */
    public @Nullable Board game() {
        Optional<CopStart> found = question.answer();
        if (found == null || found.isEmpty() || !found.get().board().finished()) {
            return null;
        }
        return found.get().board().withArena(current.board().arena().withZones(Zones.NONE));
    }

    /** Places the cops, and lets the user's tap place the robber and begin play. */
    public void playRobber() {
        Board game = game();
        if (game != null) {
            match.begin(game.withPieces(Board.ABSENT, game.guards()), Challenge.free(Side.RUNNER));
        }
    }

    public @Nullable Message report() {
        Optional<CopStart> found = question.answer();
        if (found == null) {
            Refusal refusal = question.work().refusal();
            if (refusal != null) {
                return refusal.reason();
            }
            return oneWay() ? Message.of("cops.oneWay") : running() ? Message.of("cops.working") : null;
        }
        if (found.isEmpty()) {
            return Message.of("cops.tooFew");
        }
        Board board = found.get().board();
        return Message.of(
                "cops.result",
                board.guards().size(),
                found.get().rounds(),
                Phrases.cells(board.arena(), board.guards()));
    }
}
