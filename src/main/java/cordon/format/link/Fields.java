package cordon.format.link;

import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code name=value} fields of a link, joined by {@code &} and led by the format version. Values hold only
 * characters that chat apps leave alone. Reading takes each field out, so that none can be passed over unseen.
 */
public final class Fields {
    private static final int VERSION = 1;
    private static final int LONGEST_LINK = 2_000_000;
    private static final int LONGEST_EXCERPT = 24;

    private final Map<String, String> values = new LinkedHashMap<>();

    /** Whether some pasted text is meant as a link. */
    public static boolean isLink(String text) {
        return text.contains("#v=") || text.contains("#v%3D") || text.trim().startsWith("v=");
    }

    /** Reads a fragment, or any text that holds one. What comes before the {@code #} does not matter. */
    public static Fields parse(String link) {
        if (link.length() > LONGEST_LINK) {
            throw damaged(Message.of("link.tooLong"));
        }
        Fields fields = new Fields();
        for (String field : split(fragmentOf(link), '&')) {
            int equals = field.indexOf('=');
            if (equals <= 0 || fields.values.put(field.substring(0, equals), field.substring(equals + 1)) != null) {
                throw damaged(Message.of("link.strayPart", excerpt(field)));
            }
            if (field.startsWith("v=") && number("v", field.substring(2), 1, Integer.MAX_VALUE) > VERSION) {
                throw new Refusal(Message.of("link.newer"));
            }
        }
        fields.require("v");
        return fields;
    }

    /** Undoes what messengers do to a link: escaping it once more, and gluing the sentence around it to its end. */
    private static String fragmentOf(String link) {
        int marker = link.indexOf("#v");
        String text = link.substring((marker >= 0 ? marker : link.indexOf('#')) + 1)
                .trim()
                .replace("&amp;", "&");
        if (text.startsWith("v%3D")) {
            text = text.replace("%3D", "=").replace("%26", "&").replace("%25", "%");
        }
        // Only a title may hold other characters, if something has decoded it, and the board always follows a title.
        int end = Math.max(0, text.lastIndexOf('='));
        while (end < text.length() && text.charAt(end) > ' ' && text.charAt(end) <= '~') {
            end++;
        }
        while (end > 0 && ".,;:!?)]>\"'`*".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }

    public Fields put(String name, String value) {
        values.put(name, value);
        return this;
    }

    /** Puts items joined by dots. An empty list has no field. */
    public void putList(String name, List<String> items) {
        if (!items.isEmpty()) {
            put(name, String.join(".", items));
        }
    }

    public List<String> takeList(String name) {
        String value = take(name);
        return value == null ? List.of() : split(value, '.');
    }

    /** The two halves of an item such as {@code 3-4} in the named field. */
    public static List<String> pair(String name, String item) {
        List<String> halves = split(item, '-');
        if (halves.size() != 2) {
            throw badValue(name, item);
        }
        return halves;
    }

    /** The constant that the named field's value stands for. */
    public static <E extends Enum<E>> E constant(String name, String value, E[] constants) {
        for (E constant : constants) {
            if (word(constant).equals(value)) {
                return constant;
            }
        }
        throw badValue(name, value);
    }

    /** A constant's name in a link: in lower case, with hyphens. */
    public static String word(Enum<?> constant) {
        char[] letters = constant.name().toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] == '_' ? '-' : (char) (letters[i] | 32);
        }
        return new String(letters);
    }

    /** The fragment, without its {@code #}. */
    public String write() {
        StringBuilder text = new StringBuilder("v=" + VERSION);
        for (Map.Entry<String, String> field : values.entrySet()) {
            text.append('&').append(field.getKey()).append('=').append(field.getValue());
        }
        return text.toString();
    }

    public @Nullable String take(String name) {
        return values.remove(name);
    }

    public <E extends Enum<E>> E take(String name, E[] constants, E otherwise) {
        String value = take(name);
        return value == null ? otherwise : constant(name, value, constants);
    }

    public int take(String name, int least, int most, int otherwise) {
        String value = take(name);
        return value == null ? otherwise : number(name, value, least, most);
    }

    /** Takes a field that is 1 or 0. */
    public boolean take(String name, boolean otherwise) {
        return take(name, 0, 1, otherwise ? 1 : 0) == 1;
    }

    public String require(String name) {
        String value = take(name);
        if (value == null) {
            throw damaged(Message.of("link.missing", name));
        }
        return value;
    }

    /** Refuses the link if a field has not been taken. */
    public void finish() {
        if (!values.isEmpty()) {
            throw damaged(Message.of(
                    "link.strayPart", excerpt(values.keySet().iterator().next())));
        }
    }

    /** A whole number within bounds, from the value of the named field. */
    public static int number(String name, String digits, int least, int most) {
        boolean sound = !digits.isEmpty() && digits.length() <= 9;
        int number = 0;
        for (int i = 0; sound && i < digits.length(); i++) {
            sound = digits.charAt(i) >= '0' && digits.charAt(i) <= '9';
            number = number * 10 + digits.charAt(i) - '0';
        }
        if (!sound || number < least || number > most) {
            throw badValue(name, digits);
        }
        return number;
    }

    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            parts.add(text.substring(start, end));
            start = end + 1;
        }
        parts.add(text.substring(start));
        return parts;
    }

    public static Refusal badValue(String name, String value) {
        return damaged(Message.of("link.badValue", name, excerpt(value)));
    }

    public static Refusal damaged(Message cause) {
        return new Refusal(Message.of("link.damaged", cause));
    }

    private static String excerpt(String text) {
        return text.length() <= LONGEST_EXCERPT ? text : text.substring(0, LONGEST_EXCERPT) + "…";
    }
}
