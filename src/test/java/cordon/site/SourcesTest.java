package cordon.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
    @Test
    void aStyleSheetLosesItsCommentsAndNothingElse(@TempDir Path project) throws IOException {
        Path webapp = Files.createDirectories(project.resolve("src/main/webapp"));
        Files.writeString(webapp.resolve("index.html"), "<style><!--#include a.css--></style><p>/* kept */</p>");
        Files.writeString(
                webapp.resolve("a.css"), "/* One,\n   two. */\n* { margin: 0; }\n/* Three. */\np { top: 0; }");
        assertEquals(
                "<style>* { margin: 0; }\np { top: 0; }</style><p>/* kept */</p>",
                new Sources(project).markup(Sources.PAGE));
    }
}
