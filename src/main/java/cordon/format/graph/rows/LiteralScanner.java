package cordon.format.graph.rows;

import cordon.format.graph.code.GraphBuilder;
import cordon.format.scan.CharScanner;
import cordon.format.scan.Characters;
import cordon.format.scan.Nesting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a text into literals, a line at a time; a line goes on for as long as a bracket is open. It leaves out comments,
 * whatever stands before an equals sign, and the name of a call such as {@code array(…)}.
 */
final class LiteralScanner {
    private static final String OPENING = "[{(";
    private static final String CLOSING = "]})";
    private static final String SEPARATORS = ",;|";
    private static final String ARROWS = "—<>→←↔";
    private static final String WORD_ENDS = OPENING + CLOSING + SEPARATORS + ARROWS + ":=\"";

    /** Enough for the matrix of the largest graph, several times over. */
    private static final int MOST_ON_A_LINE = 4_000_000;

    private final CharScanner cursor;

    /** A text names few vertices many times, so each name is kept once. */
    private final Map<String, String> known = new HashMap<>();

    private int count;

    LiteralScanner(CharScanner cursor) {
        this.cursor = cursor;
    }

    /** The literals of the next line that is not blank. There are none if it is a comment. */
    List<Literal> takeLine() {
        count = 0;
        boolean cells = hasCells(cursor.restOfLine());
        List<Literal> items = new ArrayList<>();
        do {
            take(items, 0, cells);
        } while (cursor.followsOnLine());
        return items;
    }

    /** Whether a line is a table's: it has a tab, comma or semicolon between two words, with no space beside it. */
    private static boolean hasCells(String line) {
        for (int i = 1; i < line.length() - 1; i++) {
            if ("\t,;".indexOf(line.charAt(i)) >= 0 && line.charAt(i + 1) != ' ') {
                return true;
            }
        }
        return false;
    }

    private void take(List<Literal> items, int depth, boolean cells) {
        char c = cursor.peek();
        int last = items.size() - 1;
        if (++count > MOST_ON_A_LINE) {
            throw cursor.refusal("format.graph.long");
        } else if (c == '#' || c == '%' || (c == '/' && cursor.touching(1) == '/')) {
            cursor.skipLine();
        } else if (OPENING.indexOf(c) >= 0) {
            items.add(takeGroup(depth + 1));
        } else if (CLOSING.indexOf(c) >= 0) {
            throw cursor.refusal("format.bracket.stray", String.valueOf(c));
        } else if (cursor.takeAny(":")) {
            if (last >= 0 && !items.get(last).isBreak()) {
                items.set(last, items.get(last).asKey());
            }
        } else if (cursor.takeAny("=")) {
            items.subList(depth == 0 ? 0 : Math.max(0, last), last + 1).clear();
        } else if (cursor.takeAny(SEPARATORS)) {
            if (c == ';' && depth == 1) {
                items.add(Literal.BREAK);
            }
        } else if (atJoiner()) {
            items.add(takeJoiner());
        } else if (c == '"' || c == '\'') {
            takeQuoted(items);
        } else {
            items.add(takeWordOrCall(items.size(), depth, cells));
        }
    }

    private Literal takeGroup(int depth) {
        int line = cursor.line();
        Nesting.check(depth, line);
        char bracket = cursor.take();
        List<Literal> items = new ArrayList<>();
        while (!cursor.takeAny(String.valueOf(CLOSING.charAt(OPENING.indexOf(bracket))))) {
            if (cursor.ended() || CLOSING.indexOf(cursor.peek()) >= 0) {
                throw Nesting.unclosed(bracket, line);
            }
            if (!cursor.followsOnLine()) {
                items.add(Literal.BREAK);
            }
            take(items, depth, false);
        }
        return new Literal("", bracket, items, false, line);
    }

    /** A dash that touches a number on its right alone is that number's sign. */
    private boolean atJoiner() {
        char next = cursor.touching(1);
        return ARROWS.indexOf(cursor.peek()) >= 0 || (cursor.peek() == '-' && !Characters.digit(next) && next != '.');
    }

    private Literal takeJoiner() {
        int line = cursor.line();
        boolean forth = false;
        boolean back = false;
        while (cursor.onLine(line) && (cursor.peek() == '-' || ARROWS.indexOf(cursor.peek()) >= 0)) {
            char sign = cursor.take();
            forth |= sign == '>' || sign == '→';
            back |= sign == '<' || sign == '←';
        }
        return Literal.word(forth == back ? Row.BOTH_WAYS : forth ? Row.FORTH : Row.BACK, line);
    }

    /** Quotes keep a name together. Around numbers or lists they are only punctuation. */
    private void takeQuoted(List<Literal> items) {
        int line = cursor.line();
        char first = cursor.touching(1);
        if (Characters.letter(first) || first == '(') {
            items.add(Literal.word(cursor.takeQuoted(), line));
        } else {
            cursor.take();
        }
    }

    /** A call stands for its first group, or else for its first argument. */
    private Literal takeWordOrCall(int before, int depth, boolean cells) {
        int line = cursor.line();
        boolean named = Characters.letter(cursor.peek());
        String word = takeWord(cells && named, depth == 0 && before == 2);
        if (!named || cursor.touching(0) != '(') {
            return Literal.word(known.computeIfAbsent(word, same -> same), line);
        }
        Literal call = takeGroup(depth + 1);
        List<Literal> arguments = call.members();
        for (Literal argument : arguments) {
            if (argument.isGroup()) {
                return depth == 0 ? new Literal("", argument.bracket(), argument.items(), false, line) : argument;
            }
        }
        return arguments.size() == 1 ? arguments.get(0) : call;
    }

    /**
     * A hyphen stays within its word, since only the whole text shows whether it joins two vertices.
     *
     * @param spaced whether the word is a table's cell, and so may have spaces in it
     * @param third whether it is in the place of a weight, where a comma after another separator is a decimal point
     */
    private String takeWord(boolean spaced, boolean third) {
        boolean decimalComma = third && cursor.touching(-1) != ',' && cursor.touching(-2) != ',';
        StringBuilder word = new StringBuilder().append(cursor.take());
        while (true) {
            char c = cursor.touching(0);
            char next = cursor.touching(1);
            if (c == ' ' && spaced && continuesCell(next)) {
                word.append(' ').append(cursor.take());
            } else if (c == ',' && decimalComma && Characters.digit(next) && GraphBuilder.isWhole(word.toString())) {
                word.append('.');
                cursor.take();
            } else if (Characters.invisible(c) && c != CharScanner.END) {
                cursor.skipInvisible();
            } else if (endsWord(c, next)) {
                return word.toString();
            } else {
                word.append(cursor.take());
            }
        }
    }

    private static boolean continuesCell(char c) {
        return Characters.letter(c)
                || Characters.digit(c)
                || (c > '~' && ARROWS.indexOf(c) < 0 && !Characters.endsLine(c));
    }

    private static boolean endsWord(char c, char next) {
        return c <= ' '
                || c == '`'
                || c == '~'
                || Characters.endsLine(c)
                || WORD_ENDS.indexOf(c) >= 0
                || (c == '\'' && !Characters.letter(next))
                || (c == '-' && !Characters.letter(next) && !Characters.digit(next));
    }
}
