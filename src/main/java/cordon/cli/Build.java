package cordon.cli;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.jar.JarFile;

/** Where the running code lies, and what the build wrote into the jar's manifest. */
final class Build {
    private static final String PAGE = "cordon.html";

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

    /**
     * The address that links point to: the public site if the build named one, or else the page beside the jar, or the jar's
     * own copy of it. If none can be had, the bare name makes a link that any copy of the page opens when it is pasted.
     */
    static String page() {
        try {
            Path beside = location().resolveSibling(PAGE);
            String site = site();
            return site.isEmpty()
                    ? (Files.exists(beside) ? beside : unpackedPage()).toUri().toString()
                    : site;
        } catch (IOException noPage) {
            return PAGE;
        }
    }

    private static String site() throws IOException {
        try (JarFile jar = new JarFile(location().toFile())) {
            return Objects.requireNonNullElse(
                    jar.getManifest().getMainAttributes().getValue("Cordon-Site"), "");
        }
    }

    private static Path unpackedPage() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(location())) {
            byte[] page = Files.readAllBytes(jar.getPath(PAGE));
            Path folder = Files.createDirectories(Path.of(System.getProperty("user.home"), ".cache", "cordon"));
            return Files.write(folder.resolve(PAGE), page);
        }
    }
}
