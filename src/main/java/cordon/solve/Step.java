package cordon.solve;

/** One side's move, made for a word of positions at a time. See {@link Wave} for sheets and words. */
interface Step {
    /** For each placement of the batch, finds the positions in this word that have a move into {@code targets}. */
    void gather(long[][] targets, int word, Batch batch);

    /** Marks at least the words that have a move to a position of the batch. */
    void wake(int word, Batch batch, Due[] due);

    /** Whether the side lacks a move somewhere, even with no enemy in its way. */
    boolean hasDeadEnd();
}
