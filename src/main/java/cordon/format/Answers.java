package cordon.format;

/** The lines that the judges expect. */
final class Answers {
    private Answers() {}

    /** Whether the cursor is at what a program prints, which people paste by mistake for its input. */
    static boolean looksLikeOne(Words words) {
        return switch (Characters.lower(words.word())) {
            case "red", "black", "white", "tie" -> true;
            default -> false;
        };
    }
}
