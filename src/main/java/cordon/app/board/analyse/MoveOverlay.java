package cordon.app.board.analyse;

import cordon.analysis.Appraisal;
import cordon.analysis.RatedMove;
import cordon.app.Gestures;
import cordon.app.Phrases;
import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Overlay;
import cordon.app.board.core.ShownValues;
import cordon.app.scene.Ink;
import cordon.app.scene.Scene.Arrow;
import cordon.app.scene.Scene.Badge;
import cordon.app.scene.Scene.Mark;
import cordon.app.scene.Scene.Tint;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Move;
import cordon.game.Move.Step;
import cordon.game.Position;
import cordon.game.Rules;
import cordon.game.Study;
import cordon.game.Value;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The last move, and each legal move with its value unless that is hidden. */
record MoveOverlay(CurrentStudy current, ShownValues values, MoveGestures moveGestures) {
    /** How far a badge moves off the centre of a cell that it shares, in cell widths. */
    private static final double ASIDE = 0.27;

    /** A step of one piece and the best that it can lead to. */
    private record RatedStep(Step step, Value value) {}

    Overlay overlay() {
        Study study = current.study();
        Arena arena = study.board().arena();
        List<Mark> marks = new ArrayList<>();
        if (study.at() > 0) {
            for (Step step : study.moves().get(study.at() - 1).steps()) {
                marks.add(new Tint(step.from(), Ink.PLAIN, 0.13, ""));
                marks.add(new Tint(step.to(), Ink.PLAIN, 0.22, ""));
            }
        }

        for (Step step : moveGestures.planned()) {
            marks.add(new Arrow(step.from(), step.to(), Ink.PLAIN, true));
            marks.add(new Tint(step.to(), Ink.PLAIN, 0.45, ""));
        }
        Appraisal appraisal = values.appraisal();
        if (appraisal == null) {
            addUnrated(marks, arena);
            return new Overlay(marks, null, List.of());
        }
        Position position = study.position();
        addValues(marks, study.board(), position, appraisal.value(), ratedSteps(appraisal, moveGestures));

        return new Overlay(marks, Message.of("legend.moves"), Overlay.values(study.board(), position.turn()));
    }

    private void addUnrated(List<Mark> marks, Arena arena) {
        Set<Integer> targets = new LinkedHashSet<>();
        if (moveGestures.selected() != Gestures.NO_CELL) {
            for (Move move : moveGestures.legalMoves()) {
                for (Step step : moveGestures.offered(move)) {
                    targets.add(step.to());
                }
            }
        }
        for (int cell : targets) {
            marks.add(new Badge(arena.x(cell), arena.y(cell), Ink.PLAIN, "", false));
        }
    }

    /** The steps that the gestures offer, the best last so that it lies on top. */
    private static List<RatedStep> ratedSteps(Appraisal appraisal, MoveGestures gestures) {
        List<RatedStep> steps = new ArrayList<>();
        Set<Step> seen = new HashSet<>();
        // All the steps of several guards at once would be a thicket, so until one is picked only the best move shows.
        if (gestures.together()
                && gestures.selected() == Gestures.NO_CELL
                && gestures.planned().isEmpty()
                && !appraisal.options().isEmpty()) {
            for (Step step : appraisal.options().get(0).move().steps()) {
                steps.add(new RatedStep(step, appraisal.value()));
            }
            return steps;
        }
        for (RatedMove option : appraisal.options()) {
            for (Step step : gestures.offered(option.move())) {
                if (seen.add(step)) {
                    steps.add(0, new RatedStep(step, option.value()));
                }
            }
        }
        return steps;
    }

    private static void addValues(List<Mark> marks, Board board, Position position, Value best, List<RatedStep> steps) {
        Arena arena = board.arena();
        Rules rules = board.rules();
        List<Integer> targets = new ArrayList<>();
        for (RatedStep rated : steps) {
            targets.add(rated.step().to());
        }
        for (RatedStep rated : steps) {
            Step step = rated.step();
            Ink ink = Ink.of(rules, rated.value());
            double x = arena.x(step.to());
            double y = arena.y(step.to());
            if (step.from() != step.to() && arena instanceof Graph) {
                // The badge rides on the edge, which leaves the vertex its name.
                double pull = Math.min(0.45, 0.72 / arena.distance(step.from(), x, y));
                x += (arena.x(step.from()) - x) * pull;
                y += (arena.y(step.from()) - y) * pull;
            } else if (step.from() != step.to() && targets.indexOf(step.to()) != targets.lastIndexOf(step.to())) {
                double pull = ASIDE / Math.max(1, arena.distance(step.from(), x, y));
                double across = (arena.x(step.from()) - x) * pull;
                // Badges are wide, so two that come from the sides also part up and down.
                y += arena.y(step.from()) == y ? 0.6 * across : (arena.y(step.from()) - y) * pull;
                x += across;
            } else if (position.runner() == step.to() || position.guards().contains(step.to())) {
                y += ASIDE + 0.08;
            }
            marks.add(new Arrow(step.from(), step.to(), ink, rated.value().equals(best)));
            marks.add(new Badge(
                    x,
                    y,
                    ink,
                    Phrases.figure(rules, rated.value(), position.turn()),
                    rated.value().equals(best)));
        }
    }
}
