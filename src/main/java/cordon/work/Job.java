package cordon.work;

import cordon.work.wire.Codec;
import cordon.work.wire.Out;

/**
 * A piece of work that the page describes and a worker does. The page never calls {@link #run}, so the compiler leaves
 * the solvers out of the page's script.
 */
public interface Job<R> {
    /** Names the reader that undoes {@link #write}. */
    JobKind kind();

    void write(Out out);

    Codec<R> result();

    /** Does the work, or throws a {@link cordon.text.Refusal}. */
    R run(Engine engine);
}
