package cordon.site;

import cordon.text.Bundle;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** The message bundles, for tests on the JVM. */
public final class Bundles {
    private Bundles() {}

    public static Map<String, String> patterns(String language) {
        return new Parts(Path.of("")).messages(language);
    }

    public static Bundle english() {
        Map<String, String> patterns = patterns("en");
        return new Bundle(key -> Objects.requireNonNull(patterns.get(key), key));
    }
}
