package cordon.web.browsers;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the programs that only some machines have. */
public final class Programs {
    private Programs() {}

    /**
     * The first of some names for one program that is on the PATH. Without one the test is skipped, and says so, because
     * Maven prints only how many tests it skipped.
     */
    public static Path findOrSkip(String test, String... names) {
        return Stream.of(names)
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> {
                    String message = "Skipped " + test + ": " + String.join(" or ", names) + " is not on the PATH.";
                    System.out.println(message);
                    return abort(message);
                });
    }
}
