package cordon.format.graph.code;

/** What the three codes share: six bits to a character from {@code ?} up, opening with the count of vertices. */
final class SixBits {
    static final char ZERO = '?';
    private static final char LONGER = '~';
    private static final int MOST_IN_ONE = 62;

    private SixBits() {}

    static boolean isCharacter(char c) {
        return c >= ZERO && c <= LONGER;
    }

    /** Where a count that starts at an index ends. It takes one, four or eight characters. */
    static int countEnd(String code, int start) {
        if (start >= code.length() || code.charAt(start) != LONGER) {
            return start + 1;
        }
        return start + (code.startsWith("~~", start) ? 8 : 4);
    }

    /** The count that starts at an index, held at {@link Integer#MAX_VALUE}. */
    static int count(String code, int start) {
        int end = countEnd(code, start);
        int count = 0;
        for (int i = start + (end - start) / 4; i < end; i++) {
            count = count >= 1 << 25 ? Integer.MAX_VALUE : count << 6 | (code.charAt(i) - ZERO);
        }
        return count;
    }

    /** Writes a count of fewer than 2¹⁸ vertices. */
    static String writeCount(int count) {
        return count <= MOST_IN_ONE
                ? String.valueOf(character(count))
                : new String(new char[] {LONGER, character(count >> 12), character(count >> 6), character(count)});
    }

    private static char character(int bits) {
        return (char) (ZERO + (bits & 63));
    }

    /** How many characters hold so many bits. */
    static int length(int bits) {
        return (bits + 5) / 6;
    }

    /** A bit of the characters from an index on, counted from the highest of the first. */
    static boolean bit(String code, int start, int index) {
        return ((code.charAt(start + index / 6) - ZERO) & (32 >> (index % 6))) != 0;
    }
}
