package cordon.web.overlay;

import cordon.app.Phrases;
import cordon.app.board.Design;
import cordon.app.board.Pane;
import cordon.app.board.Session;
import cordon.game.Board;
import cordon.game.Side;
import cordon.game.Value;
import cordon.text.Message;
import cordon.web.paint.Ink;
import cordon.web.paint.Scene.Mark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Marks for the board, with a caption and a legend that explain them. */
public record Overlay(List<Mark> marks, @Nullable Message caption, List<Key> legend) {
    static final Overlay NONE = new Overlay(List.of(), null, List.of());

    /** One entry of a legend: a sample figure in a colour, and what it means. */
    public record Key(Ink ink, String sample, Message meaning) {}

    /** The overlay that belongs to what the session shows. */
    public static Overlay of(Session session) {
        if (session.shows(Pane.INSIGHT)) {
            return HeatOverlay.of(session);
        }
        if (session.shows(Design.WHAT_IF)) {
            return DesignOverlays.whatIf(session);
        }
        if (session.shows(Design.SEARCH)) {
            return DesignOverlays.locks(session);
        }
        return MoveOverlay.of(session);
    }

    /** The legend for figures that are signed for one side. */
    static List<Key> values(Board board, Side signed) {
        return List.of(
                new Key(
                        Ink.of(signed),
                        "+",
                        Message.of("legend.wins", board.preset().player(signed))),
                new Key(
                        Ink.of(signed.other()),
                        "−",
                        Message.of("legend.wins", board.preset().player(signed.other()))),
                new Key(
                        Ink.of(board.rules(), Value.UNDECIDED),
                        Phrases.figure(board.rules(), Value.UNDECIDED, signed),
                        Phrases.verdict(board, Value.UNDECIDED)));
    }
}
