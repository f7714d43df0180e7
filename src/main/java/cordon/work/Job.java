package cordon.work;

/**
 * A piece of work that the page describes and a worker does. The page never calls {@link #run}, so the compiler leaves
 * the solvers out of the page's script.
 */
public interface Job<R> {
    JobType<?, R> type();

    /** Does the work, or throws a {@link cordon.text.Refusal}. */
    R run(Engine engine);
}
