package cordon.cli;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.jar.JarFile;

/** Where the running code lies, and what the build wrote into the jar's manifest. */
final class Build {
    private Build() {}

    /** The jar, or the folder of classes when there is none. */
    static Path location() {
        try {
            return Path.of(Build.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    static String version() {
        return Objects.requireNonNullElse(Build.class.getPackage().getImplementationVersion(), "");
    }

    /** The address that links point to: the public site if the build named one, or else the page beside the jar. */
    static String page() throws IOException {
        if (Files.isRegularFile(location())) {
            try (JarFile jar = new JarFile(location().toFile())) {
                String site = jar.getManifest().getMainAttributes().getValue("Cordon-Site");
                if (site != null && !site.isEmpty()) {
                    return site;
                }
            }
        }
        Path beside = location().resolveSibling("cordon.html");
        return Files.exists(beside) ? beside.toUri().toString() : "cordon.html";
    }
}
