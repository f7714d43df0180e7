package cordon.app.learn.steps;

import cordon.analysis.steps.Action;
import cordon.analysis.steps.Algorithm;
import cordon.app.Phrases;
import cordon.app.learn.steps.Tile.Look;
import cordon.app.scene.Ink;
import cordon.app.scene.Scene;
import cordon.game.Side;
import cordon.solve.scalar.Positions;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays out one step.
 *
 * @param asking whether the step's outcome is held back, for the reader to predict
 */
record FrameMaker(Walkthrough walk, int step, boolean asking) {
    private static final int MOST_WAITING = 6;
    private static final int MOST_NEIGHBOURS = 12;
    private static final int NOBODY = -1;

    Frame frame() {
        int focus = walk.focus(step);
        boolean working = action() != Action.START && action() != Action.SEED && action() != Action.FINISH;
        List<Shelf> neighbours = new ArrayList<>();
        if (!working || walk.algorithm != Algorithm.QUEUE) {
            neighbours.add(successors(focus));
        }
        if (working && walk.algorithm != Algorithm.SEARCH) {
            neighbours.add(predecessors(focus));
        }
        String role = !working ? "shelf.chosen" : walk.algorithm == Algorithm.SEARCH ? "shelf.solving" : "shelf.taken";
        Shelf centre = new Shelf(Message.of(role), List.of(tile(focus, List.of(), Look.PLAIN)), 0);
        return new Frame(
                walk.algorithm == Algorithm.SEARCH ? path() : queue(),
                centre,
                Message.of("verdict.turn", walk.mover(focus)),
                neighbours);
    }

    private Action action() {
        return walk.trace.action(step);
    }

    /** The last step whose outcome is on show. */
    private int known() {
        return asking ? step - 1 : step;
    }

    private Shelf queue() {
        int head = walk.trace.value(walk.timeline.taking(step));
        int count = walk.trace.reach(known()) - head;
        return Shelf.of(
                Message.of("shelf.queue", count),
                count,
                MOST_WAITING,
                0,
                i -> plain(walk.trace.queue()[head + i]));
    }

    /** The innermost calls that are open, the outermost first. */
    private Shelf path() {
        List<Tile> tiles = new ArrayList<>();
        int call = action() == Action.ENTER ? step : walk.timeline.caller(step);
        int depth = call == Timeline.NEVER ? 0 : walk.trace.reach(call);
        for (; call != Timeline.NEVER && tiles.size() < MOST_WAITING; call = walk.timeline.caller(call)) {
            int position = walk.trace.position(call);
            boolean met = action() == Action.REPEAT && position == walk.trace.position(step);
            Scene scene = scene(position, List.of());
            tiles.add(
                    0,
                    new Tile(
                            position,
                            scene,
                            name(position),
                            Ink.PLAIN,
                            null,
                            Message.of("tile.depth", walk.trace.reach(call) - 1),
                            met ? Look.ACTIVE : Look.PLAIN));
        }
        return new Shelf(Message.of("shelf.path", depth), tiles, depth - tiles.size());
    }

    private Shelf successors(int focus) {
        int[] all = walk.successors(focus);
        int marked = switch (action()) {
            case END, REPEAT, RECALL, RECALL_WRONG -> walk.trace.position(step);
            case SCORE, CORRECT -> asking ? NOBODY : walk.bestSuccessor(focus, step);
            default -> NOBODY;
        };
        return Shelf.of(
                Message.of(all.length == 0 ? "shelf.noSuccessors" : "shelf.successors", walk.opponent(focus)),
                all.length,
                MOST_NEIGHBOURS,
                indexOf(all, marked),
                i -> tile(all[i], arrow(focus, all[i]), all[i] == marked ? Look.ACTIVE : Look.PLAIN));
    }

    private Shelf predecessors(int focus) {
        int[] all = walk.predecessors(focus);
        int marked = walk.algorithm == Algorithm.QUEUE && action().decides() ? walk.trace.position(step) : NOBODY;
        return Shelf.of(
                Message.of(all.length == 0 ? "shelf.noPredecessors" : "shelf.predecessors", walk.opponent(focus)),
                all.length,
                MOST_NEIGHBOURS,
                indexOf(all, marked),
                i -> predecessor(all[i], focus));
    }

    private Tile predecessor(int position, int focus) {
        if (walk.algorithm == Algorithm.QUEUE) {
            boolean settled = walk.timeline.score(position, walk.timeline.taking(step)) != 0
                    || walk.trace.counters()[position] == 0;
            return tile(position, arrow(position, focus), settled ? Look.PASSED : Look.PLAIN);
        }
        Tile tile = tile(position, arrow(position, focus), Look.PLAIN);
        for (int i = walk.trace.reach(step - 1); i < walk.trace.reach(known()); i++) {
            if (walk.trace.queue()[i] == position) {
                return tile.with(Message.of("tile.queued", tile.label()), Look.ACTIVE);
            }
        }
        return tile;
    }

    private static int indexOf(int[] positions, int wanted) {
        int index = positions.length - 1;
        while (index >= 0 && positions[index] != wanted) {
            index--;
        }
        return index;
    }

    private Tile plain(int position) {
        return new Tile(
                position,
                scene(position, List.of()),
                name(position),
                ink(position),
                null,
                label(position, known()),
                Look.PLAIN);
    }

    private Tile tile(int position, List<Scene.Mark> marks, Look look) {
        boolean changes = action().decides() && walk.trace.position(step) == position;
        Message before = changes && (asking || action() != Action.KEEP) ? label(position, step - 1) : null;
        Message label = changes && asking ? Message.of("tile.unknown") : label(position, known());
        return new Tile(
                position,
                scene(position, marks),
                name(position),
                ink(position),
                before,
                label,
                isWrong(position) ? Look.WRONG : changes ? Look.ACTIVE : look);
    }

    private boolean isWrong(int position) {
        int latest = walk.timeline.latest(position, known());
        return latest != Timeline.NEVER
                && (walk.trace.action(latest) == Action.STORE_WRONG
                        || walk.trace.action(latest) == Action.RECALL_WRONG);
    }

    private Message label(int position, int at) {
        int score = walk.timeline.score(position, at);
        if (walk.algorithm == Algorithm.SEARCH) {
            int latest = walk.timeline.latest(position, at);
            if (latest == Timeline.NEVER) {
                return Message.of("tile.unknown");
            }
            boolean open = walk.trace.action(latest) == Action.ENTER || walk.trace.action(latest) == Action.REPEAT;
            return open ? Message.of("tile.onPath") : walk.figure(score);
        }
        if (walk.algorithm == Algorithm.RELAX || score != 0 || at == walk.last()) {
            return walk.figure(score);
        }
        int counter = walk.timeline.counter(position, at);
        return at == 0
                ? Message.of("tile.unknown")
                : counter == 0 ? walk.figure(0) : Message.of("tile.counter", counter);
    }

    private Ink ink(int position) {
        int score = walk.timeline.score(position, known());
        Side turn = Positions.turn(position);
        return score == 0 ? Ink.PLAIN : Ink.of(score > 0 ? turn : turn.other());
    }

    private Message name(int position) {
        return Phrases.position(walk.board(), walk.position(position));
    }

    private Scene scene(int number, List<Scene.Mark> marks) {
        return Scene.withTurn(walk.board(), walk.position(number), marks);
    }

    /** Marks the move between two positions, where that is the step of one piece. */
    private List<Scene.Mark> arrow(int from, int to) {
        Side mover = Positions.turn(from);
        List<Integer> left = new ArrayList<>(walk.position(from).pieces(mover));
        List<Integer> reached = new ArrayList<>();
        for (Integer cell : walk.position(to).pieces(mover)) {
            if (!left.remove(cell)) {
                reached.add(cell);
            }
        }
        return left.size() == 1 && walk.game().role(mover).reaches(left.get(0), reached.get(0))
                ? List.of(new Scene.Trail(left.get(0), reached.get(0)))
                : List.of();
    }
}
