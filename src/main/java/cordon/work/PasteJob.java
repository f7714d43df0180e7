package cordon.work;

import cordon.format.BoardText;
import cordon.format.GraphText;
import cordon.format.Reading;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.text.Message;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import cordon.work.wire.TextCodecs;
import java.util.ArrayList;
import java.util.List;

/** Reads the first board of some text that is pasted over another board. A graph comes back as that board with a new arena, on which its pieces have yet to be placed. */
public record PasteJob(String text, Board current) implements Job<PasteJob.Pasted> {
    public record Pasted(Board board, List<Message> notes) {}

    private static final Codec<Pasted> PASTED = new Codec<>(
            (pasted, out) -> out.put(GameCodecs.BOARD, pasted.board()).list(TextCodecs.MESSAGE, pasted.notes()),
            in -> new Pasted(in.get(GameCodecs.BOARD), in.list(TextCodecs.MESSAGE)));

    static PasteJob read(In in) {
        return new PasteJob(in.text(), in.get(GameCodecs.BOARD));
    }

    @Override
    public void write(Out out) {
        out.text(text).put(GameCodecs.BOARD, current);
    }

    @Override
    public JobKind kind() {
        return JobKind.PASTE;
    }

    @Override
    public Codec<Pasted> result() {
        return PASTED;
    }

    @Override
    public Pasted run(Engine engine) {
        if (GraphText.recognises(text)) {
            GraphText.Result graph = GraphText.read(text);
            return new Pasted(current.withArena(Graph.of(graph.adjacency(), graph.firstNumber())), graph.notes());
        }
        Reading reading = BoardText.read(text, current.preset());
        List<Message> notes = new ArrayList<>(reading.notes());
        if (reading.boards().size() > 1) {
            notes.add(Message.of("text.firstOfMany", reading.boards().size()));
        }
        return new Pasted(reading.boards().get(0), notes);
    }
}
