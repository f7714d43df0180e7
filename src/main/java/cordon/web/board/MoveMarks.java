package cordon.web.board;

import cordon.analysis.Appraisal;
import cordon.analysis.RatedMove;
import cordon.app.Phrases;
import cordon.app.board.Hand;
import cordon.app.board.Session;
import cordon.app.board.Session.Mode;
import cordon.game.Arena;
import cordon.game.Move;
import cordon.game.Move.Step;
import cordon.game.Position;
import cordon.game.Study;
import cordon.web.paint.Ink;
import cordon.web.paint.Scene.Arrow;
import cordon.web.paint.Scene.Badge;
import cordon.web.paint.Scene.Mark;
import cordon.web.paint.Scene.Tint;
import java.util.ArrayList;
import java.util.List;

/** Marks the last move, the selected piece, and each legal move with its value. */
final class MoveMarks {
    /** How far a badge moves off the centre of a cell that it shares, in cell widths. */
    private static final double ASIDE = 0.27;

    private MoveMarks() {}

    static List<Mark> of(Session session) {
        Study study = session.desk().study();
        List<Mark> marks = new ArrayList<>();
        if (study.at() > 0) {
            for (Step step : study.moves().get(study.at() - 1).steps()) {
                marks.add(new Tint(step.from(), Ink.PLAIN, 0.13, ""));
                marks.add(new Tint(step.to(), Ink.PLAIN, 0.22, ""));
            }
        }
        int selected = session.hand().selected();
        if (selected != Hand.NO_CELL) {
            marks.add(new Tint(selected, Ink.PLAIN, 0.45, ""));
        }
        Appraisal appraisal = session.appraisal();
        int only = session.mode() == Mode.EDIT ? Hand.NO_CELL : selected;
        if (appraisal != null) {
            addValues(marks, study.board().arena(), study.position(), appraisal, only);
        } else if (only != Hand.NO_CELL) {
            addDots(marks, study.board().arena(), session.legalMoves(), only);
        }
        return marks;
    }

    private static void addValues(List<Mark> marks, Arena arena, Position position, Appraisal appraisal, int only) {
        List<RatedMove> shown = new ArrayList<>();
        List<Integer> targets = new ArrayList<>();
        for (RatedMove option : appraisal.options()) {
            Step step = option.move().steps().get(0);
            if (only == Hand.NO_CELL || step.from() == only) {
                // The best goes last, to lie on top.
                shown.add(0, option);
                targets.add(step.to());
            }
        }
        for (RatedMove option : shown) {
            Step step = option.move().steps().get(0);
            boolean best = option.value().equals(appraisal.value());
            Ink ink = Ink.of(option.value());
            double x = arena.x(step.to());
            double y = arena.y(step.to());
            if (targets.indexOf(step.to()) != targets.lastIndexOf(step.to())) {
                double pull = ASIDE / Math.max(1, arena.distance(step.from(), x, y));
                x += (arena.x(step.from()) - x) * pull;
                // Badges are wide, so two that come from the sides also part up and down.
                y += (arena.y(step.from()) - y) * pull
                        + (arena.y(step.from()) == y ? 0.6 * (x - arena.x(step.to())) : 0);
            } else if (position.runner() == step.to() || position.guards().contains(step.to())) {
                y += ASIDE + 0.08;
            }
            marks.add(new Arrow(step.from(), step.to(), ink, best));
            marks.add(new Badge(x, y, ink, Phrases.figure(option.value(), position.turn()), best));
        }
    }

    private static void addDots(List<Mark> marks, Arena arena, List<Move> moves, int from) {
        for (Move move : moves) {
            Step step = move.steps().get(0);
            if (step.from() == from) {
                marks.add(new Badge(arena.x(step.to()), arena.y(step.to()), Ink.PLAIN, "", false));
            }
        }
    }
}
