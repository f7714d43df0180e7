package cordon.web.board.analyse;

import cordon.analysis.Appraisal;
import cordon.analysis.RatedMove;
import cordon.app.Phrases;
import cordon.app.Reasons;
import cordon.app.board.analyse.MoveGestures;
import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Focus;
import cordon.app.board.core.Mode;
import cordon.app.board.core.Navigation;
import cordon.app.board.core.ShownValues;
import cordon.app.scene.Ink;
import cordon.game.Board;
import cordon.game.Move;
import cordon.game.Side;
import cordon.game.Value;
import cordon.text.Message;
import cordon.web.board.core.View;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import java.util.ArrayList;
import java.util.List;

/** Every legal move with its value, the best first, and why the position is worth what it is. A click plays a move. */
public final class MoveList implements View {
    /** Guards that all move at once can have thousands of moves. The rest are played on the board. */
    private static final int MOST = 100;

    private final CurrentStudy current;
    private final ShownValues values;
    private final Focus focus;
    private final MoveGestures moveGestures;
    private final Navigation navigation;
    private final Rows rows;

    public MoveList(
            CurrentStudy current, ShownValues values, Focus focus, Navigation navigation, MoveGestures moveGestures) {
        this.current = current;
        this.values = values;
        this.focus = focus;
        this.moveGestures = moveGestures;
        this.navigation = navigation;
        rows = new Rows(El.id("moves"), (row, index) -> row.find("button").onClick(() -> play(index)));
    }

    /** With the values hidden, the order gives nothing away either. */
    private List<Move> moves() {
        Appraisal appraisal = values.appraisal();
        if (appraisal == null) {
            return focus.hidesValues() ? moveGestures.legalMoves() : List.of();
        }
        List<Move> moves = new ArrayList<>();
        for (RatedMove option : appraisal.options()) {
            moves.add(option.move());
        }
        return moves;
    }

    private void play(int index) {
        List<Move> moves = moves();
        if (index < moves.size()) {
            if (!focus.hidesValues()) {
                navigation.enter(Mode.ANALYSE);
            }
            navigation.play(moves.get(index));
        }
    }

    @Override
    public void render() {
        List<Move> moves = moves();
        Appraisal appraisal = values.appraisal();
        Board board = current.board();
        Side turn = current.position().turn();
        El.id("moves-section").shown(!moves.isEmpty());
        El.id("why").textOrHide(appraisal == null || moves.isEmpty() ? null : Reasons.why(board, turn, appraisal));
        El.id("moves-more").textOrHide(moves.size() > MOST ? Message.of("moves.more", moves.size() - MOST) : null);
        rows.show(Math.min(MOST, moves.size()), (row, index) -> {
            Value value =
                    appraisal == null ? null : appraisal.options().get(index).value();
            row.attribute(
                    "data-ink",
                    value == null ? null : Ink.of(board.rules(), value).id());
            row.flag("data-best", appraisal != null && appraisal.value().equals(value));
            row.find(".figure")
                    .shown(value != null)
                    .text(value == null ? "" : Phrases.figure(board.rules(), value, turn));
            row.find(".move").text(Phrases.move(board.arena(), moves.get(index)));
            row.find(".worth").textOrHide(value == null ? null : Phrases.verdict(board, value));
        });
    }
}
