package cordon.format.graph;

import cordon.format.scan.Characters;
import cordon.format.scan.Nesting;
import cordon.format.scan.WordScanner;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over the opening tags of an XML element, which checks that each is closed in turn. Readers run in workers,
 * where a browser has no XML parser. It never reads a document type, so it cannot expand or fetch an entity.
 */
final class XmlTags {
    /** An opening tag. The depth is the count of elements around it. */
    record Tag(String name, Map<String, String> attributes, int depth, int line) {
        /** Empty if the tag has none of this name. */
        String attribute(String key) {
            return attributes.getOrDefault(key, "");
        }
    }

    private final String text;
    private final List<Tag> open = new ArrayList<>();
    private int at;
    private int line = 1;
    private boolean started;

    /** Starts at the index of the element's own tag. */
    XmlTags(String text, int start) {
        this.text = text;
        moveTo(start);
    }

    /** The next tag, or null once the whole element has closed. */
    @Nullable
    Tag next() {
        return nextDeeperThan(started ? 0 : -1);
    }

    /** The next tag, or null once an element has closed. */
    @Nullable
    Tag nextWithin(Tag outer) {
        return nextDeeperThan(outer.depth);
    }

    /** The text between the last tag and the one that follows. */
    String text() {
        return text.substring(at, find("<"));
    }

    private @Nullable Tag nextDeeperThan(int depth) {
        started = true;
        while (open.size() > depth) {
            moveTo(find("<"));
            if (text.startsWith("<!--", at)) {
                moveTo(find("-->"));
            } else if (text.startsWith("<![CDATA[", at)) {
                moveTo(find("]]>"));
            } else if (text.startsWith("<?", at)) {
                moveTo(find("?>"));
            } else if (text.startsWith("</", at)) {
                close();
            } else {
                return readTag();
            }
        }
        return null;
    }

    private void close() {
        Tag last = open.remove(open.size() - 1);
        if (!text.substring(at + 2, find(">")).trim().equals(last.name)) {
            throw unclosed(last);
        }
        moveTo(find(">"));
    }

    private Tag readTag() {
        Nesting.check(open.size() + 1, line);
        moveTo(at + 1);
        Tag tag = new Tag(takeName(), new HashMap<>(), open.size(), line);
        open.add(tag);
        for (String key = takeName(); !key.isEmpty(); key = takeName()) {
            boolean assigned = take("=") && takeName().isEmpty();
            String quote = text.startsWith("'", at) ? "'" : "\"";
            if (!assigned || !take(quote)) {
                throw WordScanner.refusalAt(line, Message.of("format.xml.tag", Characters.excerpt(tag.name)));
            }
            tag.attributes.put(key, text.substring(at, find(quote)));
            moveTo(find(quote) + 1);
        }
        if (take("/>")) {
            open.remove(open.size() - 1);
        } else if (!take(">")) {
            throw WordScanner.refusalAt(line, Message.of("format.xml.tag", Characters.excerpt(tag.name)));
        }
        return tag;
    }

    /** Takes a name with the blanks around it. It is empty before a sign. */
    private String takeName() {
        skipBlanks();
        int start = at;
        while (at < text.length()
                && Characters.plain(text.charAt(at)) > ' '
                && "=/<>\"'".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String name = text.substring(start, at);
        skipBlanks();
        return name;
    }

    private void skipBlanks() {
        while (at < text.length() && Characters.plain(text.charAt(at)) <= ' ') {
            moveTo(at + 1);
        }
    }

    private boolean take(String signs) {
        boolean there = text.startsWith(signs, at);
        at += there ? signs.length() : 0;
        return there;
    }

    private int find(String wanted) {
        int found = text.indexOf(wanted, at);
        if (found < 0) {
            throw open.isEmpty()
                    ? WordScanner.refusalAt(line, Message.of("format.xml.tag", "graphml"))
                    : unclosed(open.get(open.size() - 1));
        }
        return found;
    }

    private void moveTo(int index) {
        for (; at < index; at++) {
            line += Characters.endsLine(text.charAt(at)) && !text.startsWith("\r\n", at) ? 1 : 0;
        }
    }

    private static Refusal unclosed(Tag tag) {
        return WordScanner.refusalAt(tag.line, Message.of("format.xml.unclosed", Characters.excerpt(tag.name)));
    }
}
