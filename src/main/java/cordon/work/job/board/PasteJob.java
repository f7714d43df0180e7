package cordon.work.job.board;

import static cordon.work.wire.Codecs.TEXT;
import static cordon.work.wire.GameCodecs.BOARD;
import static cordon.work.wire.TextCodecs.MESSAGES;

import cordon.format.BoardText;
import cordon.format.GraphText;
import cordon.format.Reading;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Graph;
import cordon.game.Grid;
import cordon.game.Preset;
import cordon.game.Zones;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Records;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the first board of some text that is pasted over another board. A graph comes back as that board with a new
 * arena, on which its pieces have yet to be placed.
 */
public record PasteJob(String text, Board current) implements Job<PasteJob.Pasted> {
    public record Pasted(Board board, List<Message> notes) {}

    /** More could be neither drawn nor kept in a link. */
    private static final int MOST_EDGES = 50_000;

    public static final JobType<PasteJob, Pasted> TYPE = new JobType<>(
            "paste",
            Records.of(PasteJob::new, TEXT.of(PasteJob::text), BOARD.of(PasteJob::current)),
            Records.of(Pasted::new, BOARD.of(Pasted::board), MESSAGES.of(Pasted::notes)));

    @Override
    public JobType<PasteJob, Pasted> type() {
        return TYPE;
    }

    @Override
    public Pasted run(Engine engine) {
        // On a graph, a lone word that is no board is most likely a mistyped graph6 code.
        boolean loneWord = text.trim().indexOf('\n') < 0 && text.trim().indexOf(' ') < 0 && text.indexOf(',') < 0;
        if (GraphText.recognises(text) || (loneWord && current.arena() instanceof Graph)) {
            return graph();
        }
        // The reader keeps the game that it is given whenever a diagram fits it, so it is given the rules as they
        // stand.
        Preset asItStands = new Preset(current.preset().id(), current.rules());
        Reading reading = BoardText.read(text, asItStands);
        Board board = reading.boards().get(0);
        List<Message> notes = new ArrayList<>(reading.notes());
        if (reading.boards().size() > 1) {
            notes.add(Message.of("text.firstOfMany", reading.boards().size()));
        }
        if (!board.preset().equals(asItStands)) {
            return new Pasted(board, notes);
        }
        Arena arena = board.arena() instanceof Grid grid && current.arena() instanceof Grid old
                ? shapedLike(old, grid)
                : board.arena();
        Board kept = current.withArena(arena).withPieces(board.runner(), board.guards());
        if (!kept.equals(Board.of(current.preset(), board.arena(), board.runner(), board.guards()))) {
            notes.add(Message.of("text.keptRules"));
        }
        return new Pasted(kept, withZoneNote(arena, notes));
    }

    /** A diagram says nothing of wrapping, dark squares or painted cells, so those stay where they can. */
    private static Grid shapedLike(Grid old, Grid pasted) {
        Grid grid = pasted.withShape(old.wraps(), old.darkOnly());
        boolean sameSize = old.rows() == grid.rows() && old.columns() == grid.columns();
        return grid.withZones(sameSize ? old.zones() : Zones.NONE)
                .withWalls(Cells.where(grid.size(), cell -> grid.walls().has(cell) && !grid.isLeftOut(cell)));
    }

    private Pasted graph() {
        GraphText.Result read = GraphText.read(text);
        Graph graph = Graph.of(read.adjacency(), read.firstNumber());
        if (graph.edges().size() > MOST_EDGES) {
            throw new Refusal(Message.of("text.tooManyEdges", graph.edges().size(), MOST_EDGES));
        }
        return new Pasted(current.withArena(graph), withZoneNote(graph, new ArrayList<>(read.notes())));
    }

    private List<Message> withZoneNote(Arena arena, List<Message> notes) {
        if (!arena.zones().equals(current.arena().zones())) {
            notes.add(Message.of("text.lostZones"));
        }
        return notes;
    }
}
