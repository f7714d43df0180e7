package cordon.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Assembles {@code target/web/}, the site, and {@code target/cordon.html}, the same app in one file.
 *
 * <p>The site's code has a hash of its content in its file name, so a page can never load code of another build.
 */
public final class SiteBuilder {
    private static final String HEAD = "<!--#head-->";
    private static final String SCRIPTS = "<!--#scripts-->";

    private final Parts parts;
    private final String publicSite;
    private final Map<String, byte[]> site = new TreeMap<>();

    /** The public site is the address that shared links point to, or empty. */
    public SiteBuilder(Path project, String publicSite) {
        this.parts = new Parts(project);
        this.publicSite = publicSite;
    }

    /** Takes the project's folder and the address of the public site, which may be left out. */
    public static void main(String[] args) throws IOException {
        Path project = Path.of(args[0]);
        String publicSite = args.length > 1 && args[1] != null ? args[1] : "";
        new SiteBuilder(project, publicSite).writeTo(project.resolve("target"));
    }

    public void writeTo(Path target) throws IOException {
        byte[] singleFile = singleFile().getBytes(UTF_8);
        assembleSite();
        site.put("cordon.html", singleFile);
        Path web = Files.createDirectories(target.resolve("web"));
        for (Path stale : Parts.files(web)) {
            Files.delete(stale);
        }
        for (Map.Entry<String, byte[]> file : site.entrySet()) {
            Files.write(web.resolve(file.getKey()), file.getValue());
        }
        Files.write(target.resolve("cordon.html"), singleFile);
    }

    private String singleFile() {
        String boot = inline(parts.script("boot.js"));
        String page = inline(parts.pageScript());
        String head = policy(digestSource(boot) + " " + digestSource(page))
                + settings(Map.of("site", publicSite))
                + held("wasmWorker", parts.wasmWorker() + "begin('" + base64(parts.wasm()) + "');")
                + "<script>" + boot + "</script>\n"
                + "<link rel=\"icon\" href=\"data:image/svg+xml;base64,"
                + base64(Parts.bytes(parts.webapp("icons/icon.svg"))) + "\">\n"
                + "<style>" + parts.styles() + "</style>";
        String scripts = held("scriptWorker", parts.scriptWorker()) + "<script>" + page + "</script>";
        return parts.markup().replace(HEAD, head).replace(SCRIPTS, scripts);
    }

    private void assembleSite() {
        for (Path icon : Parts.files(parts.webapp("icons"))) {
            site.put(icon.getFileName().toString(), Parts.bytes(icon));
        }
        site.put("manifest.webmanifest", Parts.bytes(parts.webapp("manifest.webmanifest")));
        String boot = inline(parts.script("boot.js"));
        String page = hashed("page", "js", parts.pageScript().getBytes(UTF_8));
        String wasm = hashed("solver", "wasm", parts.wasm());
        String scriptWorker = hashed("script-worker", "js", parts.scriptWorker().getBytes(UTF_8));

        String head = policy("'self' " + digestSource(boot))
                + "<script defer src=\"" + page + "\"></script>\n"
                + settings(Map.of("site", publicSite, "wasm", wasm, "scriptWorker", scriptWorker))
                + held("wasmWorker", parts.wasmWorker())
                + "<script>" + boot + "</script>\n"
                + "<link rel=\"icon\" href=\"icon.svg\">\n"
                + "<link rel=\"apple-touch-icon\" href=\"icon-192.png\">\n"
                + "<link rel=\"manifest\" href=\"manifest.webmanifest\">\n"
                + "<style>" + parts.styles() + "</style>";
        String markup = parts.markup().replace(HEAD, head);
        String serviceWorker = parts.script("service-worker.js");
        String files = site.values().stream().map(SiteBuilder::hash).collect(Collectors.joining());
        String version = hash((markup + serviceWorker + files).getBytes(UTF_8));
        site.put(
                "index.html",
                markup.replace(SCRIPTS, "<!-- build " + version + " -->").getBytes(UTF_8));

        String release = "const RELEASE = {version: " + Json.string(version)
                + ", common: " + Json.array(List.of(page, "icon.svg", "manifest.webmanifest"))
                + ", wasm: " + Json.array(List.of(wasm))
                + ", script: " + Json.array(List.of(scriptWorker)) + "};\n";
        site.put("service-worker.js", (release + serviceWorker).getBytes(UTF_8));
    }

    private String hashed(String name, String extension, byte[] content) {
        String file = name + "-" + hash(content) + "." + extension;
        site.put(file, content);
        return file;
    }

    /** TeaVM's Wasm loader builds functions from strings, and workers start from blobs. */
    private static String policy(String scriptSources) {
        return "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; script-src " + scriptSources
                + " 'unsafe-eval'; worker-src 'self' blob:; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:;"
                + " base-uri 'none'; form-action 'none'; object-src 'none'\">\n";
    }

    private static String settings(Map<String, String> settings) {
        return "<script type=\"application/json\" id=\"settings\">" + Json.object(settings) + "</script>\n";
    }

    /** A worker's script, which the page holds but does not run. */
    private static String held(String id, String script) {
        return "<script type=\"text/plain\" id=\"" + id + "\">" + inline(script) + "</script>\n";
    }

    /** Hides the sequences that would end a script element early. They only occur within strings. */
    private static String inline(String script) {
        return script.replace("\r\n", "\n").replace("</script", "<\\/script").replace("<!--", "<\\!--");
    }

    private static String digestSource(String script) {
        return "'sha256-" + base64(sha256(script.getBytes(UTF_8))) + "'";
    }

    private static String hash(byte[] content) {
        return HexFormat.of().formatHex(sha256(content), 0, 6);
    }

    private static String base64(byte[] content) {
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
