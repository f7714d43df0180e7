package cordon.format;

import cordon.token.TokenGame.Payoff;
import org.jspecify.annotations.Nullable;

/** Every contest problem whose input Cordon answers. */
public enum Problem {
    P9169("p9169"),
    EASY_CHASE("easychase"),
    TOTAL("abc261ex"),
    OUTCOME("neerc2016g"),
    CAT_GRAPH("lc913"),
    CAT_GRID("lc1728"),
    COPS("cops");

    /** An input shows what it is within this many characters. */
    private static final int TELLING_LENGTH = 200_000;

    private final String id;

    Problem(String id) {
        this.id = id;
    }

    /** The problem that a text is most likely meant for, even if it has mistakes. */
    public static Problem recognise(String text) {
        String head = text.substring(0, Math.min(text.length(), TELLING_LENGTH));
        if (GraphText.isGraph6(head)) {
            return COPS;
        }
        if (CatGridReader.recognises(head)) {
            return CAT_GRID;
        }
        if (BoardFormat.recognise(text) == BoardFormat.P9169) {
            return P9169;
        }
        Problem token = token(head);
        boolean lists = JsonLists.within(head);
        if ((token == null && !lists) || GraphText.reads(() -> BoardFormat.EASY_CHASE.read(text))) {
            return head.indexOf('?') > 0 || head.indexOf('@') > 0 ? COPS : EASY_CHASE;
        }
        return lists || token == null ? CAT_GRAPH : token;
    }

    /** The token game whose header and first edge have as many numbers as the first two lines of numbers, if any. */
    static @Nullable Problem token(String text) {
        Words words = new Words(text, new Notes());
        int width = 0;
        while (!words.ended()) {
            int numbers = 0;
            int edges = 0;
            boolean bare = true;
            for (int line = words.line(); words.onLine(line); words.take()) {
                bare = words.number() != Words.NO_NUMBER;
                numbers += bare ? 1 : 0;
                edges = bare && numbers == 2 ? words.number() : edges;
            }
            if (width > 0 || (numbers > 1 && edges == 0 && words.ended())) {
                width = width > 0 ? width : numbers;
                return width == 2 ? OUTCOME : width == 3 ? TOTAL : null;
            }
            width = numbers > 1 && bare ? numbers : 0;
        }
        return null;
    }

    public static Problem of(Payoff payoff) {
        return payoff == Payoff.TOTAL ? TOTAL : OUTCOME;
    }

    public String id() {
        return id;
    }

    /** Its format, if its input is a file of boards. Any other is read as a {@link GraphInput}. */
    public @Nullable BoardFormat boards() {
        return this == P9169 ? BoardFormat.P9169 : this == EASY_CHASE ? BoardFormat.EASY_CHASE : null;
    }
}
