package cordon.site;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pieces that both outputs are made of, read from the sources and from what TeaVM compiled. */
record Parts(Path project) {

    private static final String D3_FORCE = "d3-force/3.0.0";
    private static final Pattern INCLUDE = Pattern.compile("<!--#include (.+?)-->");

    /** The page's markup with its parts included. The marks for the head and the scripts are still in it. */
    String markup() {
        return included("index.html").replaceAll("(?m)^\\s+", "");
    }

    /** Takes a file's name, and then any {@code name=value} for each <code>${name}</code> in it. */
    private String included(String request) {
        List<String> words = List.of(request.split(" "));
        String markup = source(words.get(0));
        for (String argument : words.subList(1, words.size())) {
            String[] halves = argument.split("=", 2);
            markup = markup.replace("${" + halves[0] + "}", halves[1]);
        }
        return INCLUDE.matcher(markup).replaceAll(match -> Matcher.quoteReplacement(included(match.group(1))));
    }

    /** Every style sheet: the base first, since the others refine it. */
    String styles() {
        String all = source("base.css")
                + files(webapp("css")).stream().map(Parts::read).collect(Collectors.joining());
        return all.replaceAll("(?s)/\\*.*?\\*/", "").replaceAll("(?m)^\\s+", "");
    }

    /** The page's script: the message bundles, the layout library, and the compiled Java. */
    String pageScript() {
        Map<String, String> chinese = messages("zh");
        String bundles = messages("en").entrySet().stream()
                .map(entry -> Json.string(entry.getKey()) + ":"
                        + Json.array(List.of(entry.getValue(), chinese.getOrDefault(entry.getKey(), entry.getValue()))))
                .collect(Collectors.joining(",", "globalThis.cordonMessages={", "};\n"));
        return bundles + layoutLibrary() + script("forces.js") + read(compiled("page.min.js"));
    }

    /** d3-force and the modules that it needs, from their WebJars, under their common licence. */
    private static String layoutLibrary() {
        StringBuilder library = new StringBuilder("/*\n" + webjar(D3_FORCE + "/LICENSE") + "*/\n");
        for (String module : List.of("d3-dispatch/3.0.1", "d3-quadtree/3.0.1", "d3-timer/3.0.1", D3_FORCE)) {
            library.append(webjar(module + "/dist/" + module.substring(0, module.indexOf('/')) + ".min.js"))
                    .append('\n');
        }
        return library.toString();
    }

    private static String webjar(String name) {
        try (InputStream in = Parts.class.getResourceAsStream("/META-INF/resources/webjars/" + name)) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String wasmWorker() {
        return read(compiled("wasm-runtime.js")) + "\n" + script("worker.js");
    }

    String scriptWorker() {
        return read(compiled("worker.js")) + "\n" + script("worker.js") + "begin(null);";
    }

    byte[] wasm() {
        return bytes(compiled("worker.wasm"));
    }

    Map<String, String> messages(String language) {
        Map<String, String> messages = new TreeMap<>();
        for (Path file : files(project.resolve("src/main/resources/messages").resolve(language))) {
            Properties properties = new Properties();
            try (Reader reader = Files.newBufferedReader(file)) {
                properties.load(reader);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            for (String key : properties.stringPropertyNames()) {
                if (messages.put(key, properties.getProperty(key)) != null) {
                    throw new IllegalStateException(key + " in " + file + " is defined twice");
                }
            }
        }
        return messages;
    }

    /** A script of the page's own, without its documentation and indentation. */
    String script(String name) {
        return source("js/" + name).replaceAll("(?s)/\\*\\*.*?\\*/", "").replaceAll("(?m)^\\s+(//.*\\R\\s*)?", "");
    }

    String source(String name) {
        return read(webapp(name));
    }

    Path webapp(String name) {
        return project.resolve("src/main/webapp").resolve(name);
    }

    private Path compiled(String name) {
        return project.resolve("target/teavm").resolve(name);
    }

    static List<Path> files(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static byte[] bytes(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        return new String(bytes(file), StandardCharsets.UTF_8);
    }
}
