package cordon;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final List<String> LAYERS =
            List.of("text", "game", "solve", "token", "analysis", "format", "contest", "work", "app", "web", "site");

    @Test
    void eachLayerImportsOnlyThoseAboveItAndOnlyThePageTouchesTeaVm() throws IOException {
        Path root = Path.of("src/main/java/cordon");
        List<String> breaches = new ArrayList<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                int layer = LAYERS.indexOf(root.relativize(file).getName(0).toString());
                Pattern.compile("(?m)^import (?:static )?(?:cordon\\.(\\w+)|org\\.teavm)")
                        .matcher(Files.readString(file))
                        .results()
                        .filter(used -> LAYERS.indexOf(used.group(1) == null ? "web" : used.group(1)) > layer)
                        .forEach(used -> breaches.add(file + ": " + used.group()));
            }
        }
        assertEquals(List.of(), breaches);
    }
}
