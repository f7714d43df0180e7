package cordon.web.board;

import cordon.analysis.Appraisal;
import cordon.analysis.RatedMove;
import cordon.app.Phrases;
import cordon.app.board.Session;
import cordon.game.Board;
import cordon.game.Side;
import cordon.web.dom.El;
import cordon.web.dom.Rows;
import cordon.web.paint.Ink;
import java.util.List;

/** Every legal move with its value, the best first. A click plays it. */
final class MoveList implements View {
    private final Session session;
    private final Rows rows;

    MoveList(Session session) {
        this.session = session;
        rows = new Rows(El.id("moves"), (row, index) -> row.find("button").onClick(() -> play(index)));
    }

    private List<RatedMove> options() {
        Appraisal appraisal = session.appraisal();
        return appraisal == null ? List.of() : appraisal.options();
    }

    private void play(int index) {
        if (index < options().size()) {
            session.play(options().get(index).move());
        }
    }

    @Override
    public void render() {
        List<RatedMove> options = options();
        Board board = session.desk().board();
        Side turn = session.desk().study().position().turn();
        El.id("moves-section").shown(!options.isEmpty());
        rows.show(options.size(), (row, index) -> {
            RatedMove option = options.get(index);
            row.attribute("data-ink", Ink.of(option.value()).id());
            row.flag("data-best", option.value().equals(options.get(0).value()));
            row.find(".figure").text(Phrases.figure(option.value(), turn));
            row.find(".move").text(Phrases.move(board.arena(), option.move()));
            row.find(".worth").text(Phrases.verdict(board, option.value()));
        });
    }
}
