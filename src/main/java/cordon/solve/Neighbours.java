package cordon.solve;

/** For each placement, the ranks that one guard's move leads to. They serve all the runner's cells at once. */
interface Neighbours {
    /** Gives each placement of the batch the OR of its neighbours' words. */
    void gather(long[] sheet, Batch batch);

    /** Sets the bit of each neighbour of the batch's placements. */
    void mark(Batch batch, int[] marks);
}
