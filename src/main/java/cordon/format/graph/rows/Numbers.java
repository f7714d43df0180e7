package cordon.format.graph.rows;

import cordon.format.graph.code.GraphBuilder;
import cordon.format.scan.Characters;

/** Numbers as programs print them: {@code 1}, {@code -0.5}, {@code 1.}, {@code 1.000e+00}, or {@code True}. */
final class Numbers {
    private Numbers() {}

    static boolean isNumber(String word) {
        int end = digitsEnd(word);
        int exponent = end + (word.startsWith("+", end + 1) || word.startsWith("-", end + 1) ? 2 : 1);
        boolean digit = end > 0
                && (Characters.digit(word.charAt(end - 1)) || (end > 1 && Characters.digit(word.charAt(end - 2))));
        boolean whole = end == word.length()
                || (Characters.lower(word.charAt(end)) == 'e'
                        && exponent < word.length()
                        && GraphBuilder.isWhole(word.substring(exponent)));
        return (digit && whole) || spells(word, "true") || spells(word, "false");
    }

    /** Whether a word is a number or the {@code None} that stands where an edge has no weight. */
    static boolean isWeight(String word) {
        return isNumber(word) || spells(word, "none") || spells(word, "null");
    }

    /** Takes a number. */
    static boolean isZero(String word) {
        for (int i = digitsEnd(word) - 1; i >= 0; i--) {
            if (word.charAt(i) > '0') {
                return false;
            }
        }
        return !spells(word, "true");
    }

    static boolean isZeroOrOne(String word) {
        if (!isNumber(word)) {
            return false;
        }
        int end = digitsEnd(word);
        boolean one = word.charAt(0) == '1' && (end == 1 || (word.charAt(1) == '.' && isZero(word.substring(1, end))));
        String exponent = word.substring(Math.min(word.length(), end + 1));
        return (end == 0 || isZero(word)) ? word.indexOf('0', 1) != 1 : one && isZero(exponent);
    }

    /** Where the sign, the digits and the point end. */
    private static int digitsEnd(String word) {
        int end = word.startsWith("-") || word.startsWith("+") ? 1 : 0;
        boolean point = false;
        while (end < word.length() && (Characters.digit(word.charAt(end)) || (word.charAt(end) == '.' && !point))) {
            point |= word.charAt(end++) == '.';
        }
        return end;
    }

    private static boolean spells(String word, String lower) {
        return word.length() == lower.length() && Characters.lower(word).equals(lower);
    }
}
