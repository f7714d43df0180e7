package cordon.analysis.steps;

/** The ways of solving whose steps can be shown. */
public enum Algorithm {
    SEARCH,
    QUEUE,
    RELAX
}
