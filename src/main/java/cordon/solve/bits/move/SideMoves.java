package cordon.solve.bits.move;

/** One side's move, made for a word of positions at a time. See {@link cordon.solve.bits.Wave} for sheets and words. */
public interface SideMoves {
    /** For each placement of the list, finds the positions in this word that have a move into {@code targets}. */
    void gather(long[][] targets, int word, WordList list);

    /** Marks at least the words that have a move to a position of the list. */
    void wake(int word, WordList list, WordsToVisit[] toVisit);

    /** Whether the side lacks a move somewhere, even with no enemy in its way. */
    boolean hasDeadEnd();
}
