package cordon.work;

/** A hold on work that has been asked for. */
@FunctionalInterface
public interface Ticket {
    Ticket NONE = () -> {};

    /** Drops the work, if it is not over. Its reply hears nothing more. */
    void cancel();
}
