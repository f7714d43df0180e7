package cordon.format.link;

/** Finds a link in text that has been through a chat app or an editor. */
public final class PastedLink {
    private PastedLink() {}

    /** Whether some pasted text is meant as a link. */
    public static boolean isLink(String text) {
        return text.contains("#v=") || text.contains("#v%3D") || text.trim().startsWith("v=");
    }

    /** Undoes what messengers do to a link: escaping it once more, and gluing the sentence around it to its end. */
    static String fragmentOf(String link) {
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
}
