package cordon.app.board;

import cordon.analysis.Appraisal;
import cordon.analysis.RatedMove;
import cordon.app.Phrases;
import cordon.game.Board;
import cordon.game.Move;
import cordon.game.Position;
import cordon.game.Side;
import cordon.text.Message;

/** Says in words what the picture shows on one cell, for a screen reader. */
public final class CellReport {
    private CellReport() {}

    public static Message of(Session session, int cell) {
        Board board = session.desk().board();
        Position position = session.desk().study().position();
        Message report = Message.of("cell.report", board.arena().name(cell), content(session, position, cell));
        if (session.hand().selected() == cell) {
            report = Message.of("cell.and", report, Message.of("cell.selected"));
        }
        for (Side side : Side.values()) {
            if (session.game().role(side).goal().has(cell)) {
                report = Message.of(
                        "cell.and",
                        report,
                        Message.of("cell.goal", board.preset().player(side)));
            }
        }
        Appraisal appraisal = session.appraisal();
        if (appraisal != null) {
            for (RatedMove option : appraisal.options()) {
                Move.Step step = option.move().steps().get(0);
                if (step.to() == cell) {
                    Message move = Message.of(
                            "cell.move", board.arena().name(step.from()), Phrases.verdict(board, option.value()));
                    report = Message.of("cell.and", report, move);
                }
            }
        }
        return report;
    }

    private static Message content(Session session, Position position, int cell) {
        for (Side side : Side.values()) {
            if (position.pieces(side).contains(cell)) {
                return session.desk().board().preset().piece(side);
            }
        }
        return Message.of(session.desk().board().arena().isWall(cell) ? "cell.wall" : "cell.empty");
    }
}
