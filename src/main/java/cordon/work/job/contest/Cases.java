package cordon.work.job.contest;

import cordon.problem.CaseSolver;
import cordon.problem.Problem;
import cordon.solve.Method;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** Sizes up and answers a run of cases in a worker. A refusal gets the number of the case that it is about. */
final class Cases<C> {
    private final Problem<C> problem;
    private final CaseSolver<C> solver;
    private final Engine engine;

    Cases(Problem<C> problem, Engine engine) {
        this.problem = problem;
        this.engine = engine;
        solver = problem.solver(engine.solver(Method.BITS));
    }

    /** The memory that each case takes. */
    long[] bytes(List<C> cases) {
        return bytes(problem, cases, solver::bytes);
    }

    static <C> long[] bytes(Problem<C> problem, List<C> cases, ToLongFunction<C> estimate) {
        long[] bytes = new long[cases.size()];
        for (int i = 0; i < bytes.length; i++) {
            try {
                bytes[i] = estimate.applyAsLong(cases.get(i));
            } catch (Refusal refusal) {
                throw inCase(problem, i, refusal);
            }
        }
        return bytes;
    }

    static long most(long[] bytes) {
        long most = 0;
        for (long each : bytes) {
            most = Math.max(most, each);
        }
        return most;
    }

    /** The first of the cases has the place {@code first} in its input, from 0. */
    List<String> answers(List<C> cases, int first) {
        List<String> answers = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            try {
                answers.add(solver.answer(cases.get(i), engine.progress(i, cases.size())));
            } catch (Refusal refusal) {
                throw inCase(problem, first + i, refusal);
            }
        }
        return answers;
    }

    private static Refusal inCase(Problem<?> problem, int index, Refusal refusal) {
        return new Refusal(Message.of(problem.captions().inCase(), index + 1, refusal.reason()));
    }
}
