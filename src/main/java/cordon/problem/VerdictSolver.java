package cordon.problem;

import cordon.game.Board;
import cordon.game.Value;
import cordon.solve.Method;
import cordon.solve.Progress;
import cordon.solve.Solver;
import cordon.solve.limit.Oversize;
import java.util.function.Function;

/**
 * Answers cases that are boards, from the value of each starting position.
 *
 * @param board the board of a case
 * @param line the judge's line for a value
 */
public record VerdictSolver<C>(Solver solver, Function<C, Board> board, Function<Value, String> line)
        implements CaseSolver<C> {
    @Override
    public long bytes(C item) {
        Board start = board.apply(item);
        return Oversize.check(solver.bytesForVerdict(start.game()), start.rules(), start.arena(), Method.BITS);
    }

    @Override
    public String answer(C item, Progress progress) {
        Board start = board.apply(item);
        return line.apply(solver.verdict(start.game(), start.start(), progress));
    }
}
