package cordon.site;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpContext;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Serves a folder to this computer alone, as a plain static host would. */
public final class StaticServer implements AutoCloseable {
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html; charset=utf-8",
            "css",
            "text/css; charset=utf-8",
            "js",
            "text/javascript; charset=utf-8",
            "json",
            "application/json",
            "wasm",
            "application/wasm",
            "svg",
            "image/svg+xml",
            "png",
            "image/png",
            "webmanifest",
            "application/manifest+json");

    private final Path root;
    private final HttpServer server;
    private final HttpContext context;

    /** Starts serving. Port 0 takes any free one. */
    public StaticServer(Path root, int port) throws IOException {
        // Without this, every small response waits 40 ms for a delayed acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        this.root = root.toAbsolutePath().normalize();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        context = server.createContext("/", this::answer);
        server.start();
    }

    /** Takes the folder and the preferred port, and serves until the process is stopped. */
    public static void main(String[] args) throws IOException, InterruptedException {
        try (StaticServer server = preferring(Path.of(args[0]), Integer.parseInt(args[1]))) {
            System.out.println("Cordon is at " + server.address() + " (Ctrl+C stops it)");
            Thread.currentThread().join();
        }
    }

    private static StaticServer preferring(Path root, int port) throws IOException {
        try {
            return new StaticServer(root, port);
        } catch (BindException taken) {
            return new StaticServer(root, 0);
        }
    }

    /** Lets a test stand in for a host with other habits. */
    public void addFilter(Filter filter) {
        context.getFilters().add(filter);
    }

    public String address() {
        return "http://localhost:" + server.getAddress().getPort() + "/";
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            Path file = root.resolve(exchange.getRequestURI().getPath().substring(1))
                    .normalize();
            if (Files.isDirectory(file)) {
                file = file.resolve("index.html");
            }
            if (!file.startsWith(root) || !Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            String name = file.getFileName().toString();
            String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
