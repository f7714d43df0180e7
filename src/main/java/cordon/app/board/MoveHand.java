package cordon.app.board;

import cordon.app.board.Hand.Spot;
import cordon.game.Arena;
import cordon.game.Move;
import cordon.game.Position;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The hand that plays: drag a piece, tap it and then a cell, or just tap where a piece should go. */
public final class MoveHand implements Hand {
    /** How much nearer one piece must be to a tap than another, in cell widths, to be the one meant. */
    private static final double CLEARLY_NEARER = 0.05;

    private final Session session;
    private final Consumer<Message> hint;
    private int selected = NO_CELL;
    private boolean wasSelected;
    private boolean holding;

    MoveHand(Session session, Consumer<Message> hint) {
        this.session = session;
        this.hint = hint;
    }

    @Override
    public boolean press(Spot spot) {
        Position position = session.desk().study().position();
        holding = !session.legalMoves().isEmpty()
                && position.pieces(position.turn()).contains(spot.cell())
                && (selected == spot.cell()
                        || selected == NO_CELL
                        || movesTo(spot.cell()).isEmpty());
        if (holding) {
            wasSelected = selected == spot.cell();
            selected = spot.cell();
        }
        return holding;
    }

    @Override
    public void drag(Spot spot) {}

    @Override
    public void release(Spot spot) {
        boolean tappedPiece = holding && spot.cell() == selected;
        holding = false;
        if (tappedPiece && !wasSelected) {
            return;
        }
        List<Move> moves = movesTo(spot.cell());
        selected = NO_CELL;
        moves.sort((a, b) -> Double.compare(reach(a, spot), reach(b, spot)));
        if (moves.size() > 1 && reach(moves.get(1), spot) - reach(moves.get(0), spot) < CLEARLY_NEARER) {
            hint.accept(Message.of("board.pickPiece"));
        } else if (!moves.isEmpty()) {
            session.play(moves.get(0));
        }
    }

    @Override
    public void drop() {
        selected = NO_CELL;
        holding = false;
    }

    @Override
    public int selected() {
        return selected;
    }

    /** Whether the selected piece is being dragged. */
    public boolean holding() {
        return holding;
    }

    /** The steps of a legal move that the hand offers now: with a piece selected, only that piece's. */
    public List<Move.Step> offered(Move move) {
        return selected == NO_CELL || move.steps().get(0).from() == selected ? move.steps() : List.of();
    }

    private List<Move> movesTo(int cell) {
        List<Move> moves = new ArrayList<>();
        for (Move move : session.legalMoves()) {
            Move.Step step = move.steps().get(0);
            if (step.to() == cell && (selected == NO_CELL || step.from() == selected)) {
                moves.add(move);
            }
        }
        return moves;
    }

    private double reach(Move move, Spot spot) {
        Arena arena = session.desk().board().arena();
        return arena.distance(move.steps().get(0).from(), spot.x(), spot.y());
    }
}
