package cordon.text;

import java.util.function.UnaryOperator;

/**
 * Words messages in one language.
 *
 * <p>In a pattern, <code>{0}</code> is the first argument, <code>{0,}</code> is that number with its thousands grouped,
 * and <code>{0|ply|plies}</code> picks the English singular or plural to go with it, be it a number or a name such as
 * "Hounds". Arguments are never read as patterns.
 */
public final class Bundle {
    private final UnaryOperator<String> patterns;

    public Bundle(UnaryOperator<String> patterns) {
        this.patterns = patterns;
    }

    public String say(String key, Object... arguments) {
        return say(Message.of(key, arguments));
    }

    public String say(Message message) {
        String pattern = patterns.apply(message.key());
        if (message.arguments().isEmpty()) {
            return pattern;
        }
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', open + 1)) {
            int index = open + 2 < pattern.length() ? pattern.charAt(open + 1) - '0' : -1;
            int close = pattern.indexOf('}', open);
            if (index >= 0 && index < Math.min(10, message.arguments().size()) && close > 0) {
                text.append(pattern, done, open);
                text.append(fill(
                        pattern.substring(open + 2, close), message.arguments().get(index)));
                done = close + 1;
            }
        }
        return text.append(pattern, done, pattern.length()).toString();
    }

    private String fill(String style, Object argument) {
        // Texts and numbers are comparable. Without the cast, TeaVM would compile the toString of every record.
        String word = argument instanceof Message inner ? say(inner) : ((Comparable<?>) argument).toString();
        if (style.isEmpty()) {
            return word;
        }
        if (style.equals(",")) {
            return grouped(word);
        }
        int bar = style.lastIndexOf('|');
        boolean singular = argument instanceof Message ? !word.endsWith("s") : word.equals("1");
        return singular ? style.substring(1, bar) : style.substring(bar + 1);
    }

    private static String grouped(String digits) {
        int head = digits.length() - 3;
        return head <= 0 ? digits : grouped(digits.substring(0, head)) + "," + digits.substring(head);
    }
}
