package cordon.solve.scalar;

import cordon.game.Contact;
import cordon.game.Game;
import cordon.game.GuardTurn;
import cordon.game.Position;
import cordon.game.Side;
import cordon.game.rule.EndRule;
import cordon.game.rule.Walks;
import cordon.solve.index.Estimate;
import cordon.solve.index.Placements;
import cordon.solve.index.Spots;

/**
 * A game as a graph of numbered positions, for the methods that take them one at a time. Edges are worked out when they
 * are asked for. A position's number is (rank of the guards × runner's spots + runner's spot) × 2 + side to move.
 */
public final class Positions {
    private final Game game;
    private final Observer observer;
    private final Spots runner;
    private final Spots guards;
    private final int[][] runnerSources;
    private final int[][] guardSources;
    private final Placements placements;

    /** The guards' spots in the placement of rank {@link #loaded}. */
    private final int[] placement;

    private int loaded = -1;

    /** The placement being built from it by a move, and a copy to sort. */
    private final int[] moved;

    private final int[] sorted;

    /** The ranks that the current listing holds, since several moves may lead to one placement. */
    private final boolean[] listed;

    public Positions(Game game) {
        this(game, Observer.NONE);
    }

    Positions(Game game, Observer observer) {
        this.game = game;
        this.observer = observer;
        runner = new Spots(game, Side.RUNNER);
        guards = new Spots(game, Side.GUARDS);
        runnerSources = runner.sources();
        guardSources = guards.sources();
        placements = Placements.of(game, guards);
        placement = new int[game.guardCount()];
        moved = placement.clone();
        sorted = placement.clone();
        listed = new boolean[placements.count()];
    }

    /** The memory for the numbering and for two lists of neighbours. */
    static Estimate estimate(Game game) {
        Estimate estimate = new Estimate().array(Placements.count(game), 1);
        Spots.reserve(estimate, game);
        return estimate.arrays(2, Placements.count(game) + game.cells(), 4);
    }

    Game game() {
        return game;
    }

    public int count() {
        return placements.count() * runner.count() * 2;
    }

    /** An array with room for any position's successors or predecessors. */
    public int[] newList() {
        return new int[Math.max(placements.count(), runner.count())];
    }

    public int number(Position position) {
        return number(placements.rank(guards.of(position.guards())), runner.ofCell[position.runner()], position.turn());
    }

    private int number(int rank, int spot, Side turn) {
        return (rank * runner.count() + spot) * 2 + (turn == Side.RUNNER ? 0 : 1);
    }

    public static Side turn(int number) {
        return (number & 1) == 0 ? Side.RUNNER : Side.GUARDS;
    }

    public Position position(int number) {
        int spot = load(number);
        return new Position(runner.cell[spot], guards.cells(placement), turn(number));
    }

    /** Unpacks a position's guards, and returns its runner's spot. */
    private int load(int number) {
        int rank = (number >> 1) / runner.count();
        if (rank != loaded) {
            placements.unrank(rank, placement);
            loaded = rank;
        }
        return (number >> 1) - rank * runner.count();
    }

    boolean contact(int number) {
        return guarded(runner.cell[load(number)]);
    }

    private boolean guarded(int cell) {
        for (int guard : placement) {
            if (guards.cell[guard] == cell) {
                return true;
            }
        }
        return false;
    }

    /** Whether a goal or contact has ended the game. */
    private boolean isOver(int spot, Side turn) {
        boolean guardHome = false;
        for (int guard : placement) {
            guardHome |= game.guards().goal().has(guards.cell[guard]);
        }
        int cell = runner.cell[spot];
        return EndRule.winner(game, turn.other(), game.runner().goal().has(cell), guardHome, guarded(cell)) != null;
    }

    /** Lists the positions that the legal moves lead to, and returns how many: none once the game is over. */
    public int successors(int number, int[] list) {
        int count = listSuccessors(number, list);
        observer.listed(count);
        return count;
    }

    private int listSuccessors(int number, int[] list) {
        int spot = load(number);
        Side turn = turn(number);
        if (isOver(spot, turn)) {
            return 0;
        }
        boolean keepOff = game.role(turn).contact() == Contact.ILLEGAL;
        if (turn == Side.GUARDS) {
            return guardMoves(guards.targets, keepOff ? guards.ofCell[runner.cell[spot]] : -1, spot, Side.RUNNER, list);
        }
        int count = 0;
        for (int to : runnerMoves(runner.targets, spot)) {
            if (!keepOff || !guarded(runner.cell[to])) {
                list[count++] = number(loaded, to, Side.GUARDS);
            }
        }
        return count;
    }

    /** Lists the positions with a move to this one, some of which may be ended games, and returns how many. */
    public int predecessors(int number, int[] list) {
        int count = listPredecessors(number, list);
        observer.listed(count);
        return count;
    }

    private int listPredecessors(int number, int[] list) {
        int spot = load(number);
        Side mover = turn(number).other();
        if (game.role(mover).contact() == Contact.ILLEGAL && guarded(runner.cell[spot])) {
            return 0;
        }
        if (mover == Side.GUARDS) {
            return guardMoves(guardSources, -1, spot, mover, list);
        }
        int count = 0;
        for (int from : runnerMoves(runnerSources, spot)) {
            list[count++] = number(loaded, from, mover);
        }
        return count;
    }

    private int[] runnerMoves(int[][] steps, int spot) {
        return game.runnerSpeed() == 1
                ? steps[spot]
                : Walks.ends(
                        spot, game.runnerSpeed(), steps.length, from -> steps[from], on -> guarded(runner.cell[on]));
    }

    private int guardMoves(int[][] steps, int barred, int spot, Side turn, int[] list) {
        int count = 0;
        System.arraycopy(placement, 0, moved, 0, moved.length);
        if (game.guardTurn() == GuardTurn.ALL_AT_ONCE) {
            count = step(0, moved.length - 1, steps, barred, list, 0);
        } else {
            for (int i = 0; i < moved.length; i++) {
                count = step(i, i, steps, barred, list, count);
            }
        }
        for (int i = 0; i < count; i++) {
            listed[list[i]] = false;
            list[i] = number(list[i], spot, turn);
        }
        return count;
    }

    /**
     * Adds the ranks reached when the guards from {@code first} to {@code last} all step, and returns the new count.
     */
    private int step(int first, int last, int[][] steps, int barred, int[] list, int count) {
        for (int to : steps[placement[first]]) {
            if (to != barred) {
                moved[first] = to;
                count = first < last ? step(first + 1, last, steps, barred, list, count) : add(list, count);
            }
        }
        moved[first] = placement[first];
        return count;
    }

    private int add(int[] list, int count) {
        for (int i = 0; i < moved.length; i++) {
            sorted[i] = moved[i];
        }
        int rank = placements.rank(sorted);
        if (rank < 0 || listed[rank]) {
            return count;
        }
        listed[rank] = true;
        list[count] = rank;
        return count + 1;
    }
}
