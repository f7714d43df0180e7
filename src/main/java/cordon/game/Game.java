package cordon.game;

import cordon.game.Ending.Cause;
import cordon.game.rule.EndRule;
import cordon.game.rule.Walks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rules applied to an arena: all that a solver is told. It knows the legal moves and when the game is over.
 *
 * @param cells one more than the highest cell number
 * @param stuckLoses whether a side with no legal move loses; otherwise the game ends undecided
 * @param runnerSpeed the most moves that the runner makes in one turn, never through a guard's cell
 */
public record Game(
        int cells, Role runner, Role guards, int guardCount, GuardTurn guardTurn, boolean stuckLoses, int runnerSpeed) {
    public static final int MOST_MOVES = 10_000;

    /** A game in which the runner makes one move a turn. */
    public Game(int cells, Role runner, Role guards, int guardCount, GuardTurn guardTurn, boolean stuckLoses) {
        this(cells, runner, guards, guardCount, guardTurn, stuckLoses, 1);
    }

    public static Game of(Rules rules, Arena arena) {
        return new Game(
                arena.size(),
                arena.role(Side.RUNNER, rules.runner()),
                arena.role(Side.GUARDS, rules.guards()),
                rules.guardCount(),
                rules.guardTurn(),
                rules.stuckLoses(),
                rules.runnerSpeed());
    }

    public Role role(Side side) {
        return side == Side.RUNNER ? runner : guards;
    }

    /** Whether every position has few enough moves to list. Only guards that all move at once can have too many. */
    public boolean listable() {
        int widest = 0;
        for (int cell = 0; cell < cells; cell++) {
            widest = Math.max(widest, guards.targets(cell).length + 1);
        }
        double joint = 1;
        double placements = 1;
        for (int i = 0; i < guardCount; i++) {
            joint *= widest;
            placements *= (cells + i) / (i + 1.0);
        }
        return guardTurn != GuardTurn.ALL_AT_ONCE || Math.min(joint, placements) <= MOST_MOVES;
    }

    /** The size of the table's census: for each cell of the runner, the guards' placements on the other cells. */
    public long positions() {
        int spots = guards.allowed().count();
        long placements = 0;
        for (int cell : runner.allowed().toArray()) {
            int free = guards.allowed().has(cell) ? spots - 1 : spots;
            long ways = 1;
            for (int i = 0; i < guardCount; i++) {
                ways = ways * (guardTurn.shares() ? free + i : free - i) / (i + 1);
            }
            placements += ways;
        }
        return 2 * placements;
    }

    /** How the game has ended in this position, or null while it goes on. */
    public @Nullable Ending ending(Position position) {
        Ending ending = arrival(position);
        if (ending != null || together(position) || !singleMoves(position).isEmpty()) {
            return ending;
        }
        return new Ending(Cause.NO_MOVE, stuckLoses ? Value.win(position.turn().other(), 0) : Value.UNDECIDED);
    }

    /** The legal moves, each leading to a different position. There are none once the game is over. */
    public List<Move> moves(Position position) {
        if (arrival(position) != null) {
            return List.of();
        }
        return together(position) ? jointMoves(position) : singleMoves(position);
    }

    private boolean together(Position position) {
        return guardTurn == GuardTurn.ALL_AT_ONCE && position.turn() == Side.GUARDS;
    }

    /** The ending that the last move brought about, by a goal or by contact. */
    public @Nullable Ending arrival(Position position) {
        boolean runnerHome = runner.goal().has(position.runner());
        boolean guardHome = false;
        boolean contact = false;
        for (int i = 0; i < position.guards().size(); i++) {
            int guard = position.guards().get(i);
            guardHome |= guards.goal().has(guard);
            contact |= guard == position.runner();
        }
        Side winner = EndRule.winner(this, position.turn().other(), runnerHome, guardHome, contact);
        return winner == null
                ? null
                : new Ending(runnerHome || guardHome ? Cause.GOAL : Cause.CONTACT, Value.win(winner, 0));
    }

    private List<Move> singleMoves(Position position) {
        Role role = role(position.turn());
        List<Integer> own = position.pieces(position.turn());
        List<Integer> enemies = position.pieces(position.turn().other());
        List<Move> moves = new ArrayList<>();
        boolean stayed = false;
        for (int i = 0; i < own.size(); i++) {
            int from = own.get(i);
            if (own.indexOf(from) < i) {
                continue;
            }
            for (int to : position.turn() == Side.RUNNER ? Walks.ofRunner(this, position) : role.targets(from)) {
                boolean barred = to == from
                        ? stayed
                        : (role.contact() == Contact.ILLEGAL && enemies.contains(to))
                                || (!guardTurn.shares() && own.contains(to));
                if (!barred) {
                    moves.add(Move.of(from, to));
                    stayed |= to == from;
                }
            }
        }
        return moves;
    }

    /** Moves with a step for every guard. Of those that lead to one position, the first found stands for all. */
    private List<Move> jointMoves(Position position) {
        List<Move> moves = List.of(new Move(List.of()));
        for (int from : position.guards()) {
            List<Move> longer = new ArrayList<>();
            Set<List<Integer>> reached = new HashSet<>();
            for (Move move : moves) {
                extend(move, from, from, reached, longer);
                for (int to : guards.targets(from)) {
                    if (guards.contact() != Contact.ILLEGAL || to != position.runner()) {
                        extend(move, from, to, reached, longer);
                    }
                }
            }
            moves = longer;
        }
        return moves;
    }

    private static void extend(Move move, int from, int to, Set<List<Integer>> reached, List<Move> moves) {
        List<Move.Step> steps = new ArrayList<>(move.steps());
        steps.add(new Move.Step(from, to));
        List<Integer> ends = new ArrayList<>();
        for (Move.Step step : steps) {
            ends.add(step.to());
        }
        Collections.sort(ends);
        if (reached.add(ends)) {
            moves.add(new Move(steps));
        }
    }
}
