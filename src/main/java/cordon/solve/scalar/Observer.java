package cordon.solve.scalar;

/**
 * Hears what the {@code queue} or the {@code relax} method does, as it does it. Positions go by their numbers in {@link
 * Positions}. All that comes before the first {@link #taken} is the setting up.
 */
public interface Observer {
    Observer NONE = new Observer() {};

    /** So many successors or predecessors of some position have been worked out. */
    default void listed(int neighbours) {}

    /** A position has joined the back of the queue. */
    default void queued(int position) {}

    /** The position at the front has left the queue. */
    default void taken(int position) {}

    /** So many of a position's moves are not yet known to lose. */
    default void counted(int position, int moves) {}

    /** A position has been given a new one of the {@link Scores}. */
    default void scored(int position, int score) {}

    /** A position's score has been worked out again, and is as it was. */
    default void kept(int position) {}
}
