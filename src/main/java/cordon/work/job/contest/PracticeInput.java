package cordon.work.job.contest;

/** An input that workers answer while they are idle, to warm up. The answers are dropped. */
public final class PracticeInput {
    /** A full-size board with no walls. */
    private static final String BOARD = "10 10\n..O....O..\n" + "..........\n".repeat(8) + "....X.....\n";

    private PracticeInput() {}

    /** A P9169 input of so many boards. */
    public static String of(int boards) {
        return "0 " + boards + "\n" + BOARD.repeat(boards);
    }
}
