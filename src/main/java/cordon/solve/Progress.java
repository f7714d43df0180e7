package cordon.solve;

/** Hears how far a long piece of work has come. It may be told often, so it must be cheap. */
@FunctionalInterface
public interface Progress {
    /** Reports the share done, from 0 to 1. */
    void reached(double share);
}
