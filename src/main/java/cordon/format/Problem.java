package cordon.format;

import cordon.problem.Problems;
import cordon.token.TokenGame.Payoff;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contest problems of the first release.
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public enum Problem {
    P9169("p9169"),
    EASY_CHASE("easychase"),
    TOTAL("abc261ex"),
    OUTCOME("neerc2016g"),
    CAT_GRAPH("lc913"),
    CAT_GRID("lc1728"),
    COPS("cops");

    private final String id;

    Problem(String id) {
        this.id = id;
    }

    /** The problem that a text is most likely meant for, even if it has mistakes. */
    public static Problem recognise(String text) {
        List<String> ids = Stream.of(values()).map(Problem::id).toList();
        return values()[
                ids.indexOf(Problems.recognise(
                                text, ids.stream().map(Problems::named).toList())
                        .id())];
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
