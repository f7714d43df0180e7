package cordon.benchmark;

import cordon.web.PageTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One of the paths that a table can take, and the script that sends a page down it. */
enum Setup {
    SCALAR("Scalar", true, PageTest.cores(1) + ";" + PageTest.WITHOUT_SIMD),
    VECTORS("Vectors", true, PageTest.cores(1)),
    ALL_CORES("All cores", true, ""),
    SCRIPT("All cores, JavaScript build", false, PageTest.WITHOUT_WASM);

    final String title;
    final boolean wasm;
    private final String script;

    Setup(String title, boolean wasm, String script) {
        this.title = title;
        this.wasm = wasm;
        this.script = script;
    }

    /** Writes a copy of the single file that runs the script in place of its security policy, and returns its address. */
    String address() throws IOException {
        String page = Files.readString(Path.of("target/cordon.html"))
                .replaceFirst("<meta http-equiv=\"Content-Security-Policy\"[^>]*>", "<script>" + script + "</script>");
        return Files.writeString(Path.of("target/benchmark-" + ordinal() + ".html"), page)
                .toUri()
                .toString();
    }
}
