package cordon.site;

import com.google.gson.Gson;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** The pieces of markup that the build writes, and the hashes in them. */
final class Markup {
    private Markup() {}

    /** JSON that is safe within a script element. */
    static String json(Object value) {
        return new Gson().toJson(value);
    }

    /**
     * Allows these scripts to run within the page. TeaVM's Wasm loader also builds functions from strings, and workers start
     * from blobs.
     */
    static String policy(String origins, List<String> scripts) {
        String scriptSources =
                origins + scripts.stream().map(Markup::digestSource).collect(Collectors.joining(" "));
        return "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; script-src " + scriptSources
                + " 'unsafe-eval'; worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:;"
                + " base-uri 'none'; form-action 'none'; object-src 'none'\">\n";
    }

    /** A part that the page holds as text until it is needed. */
    static String held(String id, String part) {
        return "<script type=\"text/plain\" id=\"" + id + "\">" + part + "</script>\n";
    }

    /** Hides the sequences that would end a script element early. They only occur within strings. */
    static String inline(String script) {
        return script.replace("\r\n", "\n").replace("</script", "<\\/script").replace("<!--", "<\\!--");
    }

    private static String digestSource(String script) {
        return "'" + integrity(script.getBytes(StandardCharsets.UTF_8)) + "'";
    }

    static String integrity(byte[] content) {
        return "sha256-" + base64(sha256(content));
    }

    static String hash(byte[] content) {
        return HexFormat.of().formatHex(sha256(content), 0, 6);
    }

    static String base64(byte[] content) {
        return Base64.getEncoder().encodeToString(content);
    }

    private static byte[] sha256(byte[] content) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(content);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
