package cordon.web.overlay;

import cordon.analysis.Appraisal;
import cordon.app.Phrases;
import cordon.app.board.Session;
import cordon.app.board.WhatIf;
import cordon.game.Board;
import cordon.game.Grid;
import cordon.game.Side;
import cordon.game.Value;
import cordon.text.Message;
import cordon.web.paint.Ink;
import cordon.web.paint.Scene;
import cordon.web.paint.Scene.Badge;
import cordon.web.paint.Scene.Mark;
import java.util.ArrayList;
import java.util.List;

/** The overlays of the Design pane. */
final class DesignOverlays {
    private DesignOverlays() {}

    /** A figure where the verdict would change, filled where the winner would, and a dot elsewhere. */
    static Overlay whatIf(Session session) {
        Appraisal appraisal = session.appraisal();
        Board board = session.desk().board();
        if (appraisal == null || !(board.arena() instanceof Grid grid)) {
            return Overlay.NONE;
        }
        Side turn = board.rules().starts();
        List<Mark> marks = new ArrayList<>();
        for (WhatIf.Outcome outcome : session.whatIf().outcomes()) {
            Value value = outcome.value();
            boolean same = value.equals(appraisal.value());
            marks.add(new Badge(
                    grid.x(outcome.cell()),
                    grid.y(outcome.cell()),
                    same ? Ink.PLAIN : Ink.of(board.rules(), value),
                    same ? "" : Phrases.figure(board.rules(), value, turn),
                    value.winner() != appraisal.value().winner()));
        }
        List<Overlay.Key> legend = new ArrayList<>(Overlay.values(board, turn));
        legend.add(new Overlay.Key(Ink.PLAIN, "•", Message.of("legend.same")));
        return new Overlay(marks, Message.of("legend.whatIf"), legend);
    }

    static Overlay locks(Session session) {
        List<Mark> marks = new ArrayList<>();
        for (int cell : session.search().quest().locked().toArray()) {
            marks.add(new Scene.Lock(cell));
        }
        MoveOverlay.addSelection(marks, session);
        return new Overlay(
                marks, Message.of(session.search().locking() ? "legend.locking" : "legend.locks"), List.of());
    }
}
