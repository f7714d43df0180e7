package cordon.work;

/** What a packet from a worker is. A job sends any number of progress reports, then one of the other two. */
enum Status {
    PROGRESS,
    DONE,
    REFUSED;

    /** Progress travels as a whole number of these parts. */
    static final int PROGRESS_PARTS = 1000;
}
