package cordon.format.link;

import org.jspecify.annotations.Nullable;

/**
 * A program's answer to the game in a link, and the judge's: {@code yours=Red%209&expected=Red%203}.
 *
 * @param yours empty if the program gave none
 */
public record AnswerFields(String yours, String expected) {
    /** Two lines of a letter for each vertex that can be drawn fit in this many characters. */
    private static final int LONGEST = 128;

    public AnswerFields {
        yours = shortened(yours);
        expected = shortened(expected);
    }

    private static String shortened(String answer) {
        return answer.length() <= LONGEST ? answer : answer.substring(0, LONGEST - 1) + "…";
    }

    /** Takes the two fields out of a link's, if it has them. */
    public static @Nullable AnswerFields read(Fields fields) {
        String yours = fields.take("yours");
        return yours == null
                ? null
                : new AnswerFields(
                        Percent.decode("yours", yours), Percent.decode("expected", fields.require("expected")));
    }

    /** A link's fragment with the two fields after its version, since its last field must stay last. */
    public String addTo(String fragment) {
        int end = fragment.indexOf('&');
        return fragment.substring(0, end) + "&yours=" + Percent.encode(yours) + "&expected=" + Percent.encode(expected)
                + fragment.substring(end);
    }
}
