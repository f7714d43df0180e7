package cordon.game;

import cordon.game.Ending.Cause;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rules applied to an arena: all that a solver is told. It knows the legal moves and when the game is over.
 *
 * @param cells one more than the highest cell number
 * @param stuckLoses whether a side with no legal move loses; otherwise the game ends undecided
 */
public record Game(int cells, Role runner, Role guards, int guardCount, GuardTurn guardTurn, boolean stuckLoses) {
    public static Game of(Rules rules, Arena arena) {
        return new Game(
                arena.size(),
                arena.role(rules.runner()),
                arena.role(rules.guards()),
                rules.guardCount(),
                rules.guardTurn(),
                rules.stuckLoses());
    }

    public Role role(Side side) {
        return side == Side.RUNNER ? runner : guards;
    }

    /** How the game has ended in this position, or null while it goes on. */
    public @Nullable Ending ending(Position position) {
        Ending ending = arrival(position);
        if (ending != null || !movesOfPieces(position).isEmpty()) {
            return ending;
        }
        return new Ending(Cause.NO_MOVE, stuckLoses ? Value.win(position.turn().other(), 0) : Value.UNDECIDED);
    }

    /** The legal moves, each leading to a different position. There are none once the game is over. */
    public List<Move> moves(Position position) {
        return arrival(position) == null ? movesOfPieces(position) : List.of();
    }

    /** The ending that the last move brought about, by a goal or by contact. */
    private @Nullable Ending arrival(Position position) {
        if (runner.goal().has(position.runner())) {
            return new Ending(Cause.GOAL, Value.win(Side.RUNNER, 0));
        }
        for (int guard : position.guards()) {
            if (guards.goal().has(guard)) {
                return new Ending(Cause.GOAL, Value.win(Side.GUARDS, 0));
            }
        }
        if (position.guards().contains(position.runner())) {
            Side mover = position.turn().other();
            Side winner = role(mover).contact() == Contact.LOSES ? mover.other() : mover;
            return new Ending(Cause.CONTACT, Value.win(winner, 0));
        }
        return null;
    }

    private List<Move> movesOfPieces(Position position) {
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
            for (int to : role.targets(from)) {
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
}
