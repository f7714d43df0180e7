package cordon.format.graph.rows;

import cordon.format.scan.WordScanner;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.List;

/**
 * The words of one line, or of one inner list.
 *
 * @param words names and numbers, with a joiner wherever a sign stands between two
 */
record Row(List<String> words, Kind kind, int line) {
    static final String BOTH_WAYS = "--";
    static final String FORTH = "->";
    static final String BACK = "<-";

    enum Kind {
        BARE,
        /** A colon follows the first word, as in a dictionary. */
        KEYED,
        /** It is one of the lists within a list. */
        LISTED
    }

    static boolean isJoiner(String word) {
        return word.equals(BOTH_WAYS) || word.equals(FORTH) || word.equals(BACK);
    }

    int width() {
        return words.size();
    }

    String word(int index) {
        return words.get(index);
    }

    /** The whole number that stands alone on the row, or {@link WordScanner#NO_NUMBER}. */
    int loneNumber() {
        return kind == Kind.BARE && width() == 1 ? WordScanner.number(word(0)) : WordScanner.NO_NUMBER;
    }

    Row withWords(List<String> changed) {
        return new Row(changed, kind, line);
    }

    Refusal refusal(String key, Object... arguments) {
        return WordScanner.refusalAt(line, Message.of(key, arguments));
    }
}
