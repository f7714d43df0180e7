package cordon.web.browsers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;

/** A WebDriver server with one browser. Closing it ends every process that it started. */
final class DriverProcess implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final Duration REPLY_LIMIT = Duration.ofSeconds(60);
    private static final int EXIT_SECONDS = 5;

    private final Launch launch;
    private final int port;
    private final Path log;
    private final Process process;
    private RemoteWebDriver browser;

    /** Starts the driver. All that it and its browser write goes under {@code home}. */
    DriverProcess(Launch launch, Path home) throws IOException {
        this.launch = launch;
        port = freePort();
        log = home.resolve("driver.log");
        ProcessBuilder builder = new ProcessBuilder(launch.command().apply(port));
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("XDG_") || name.equals("WAYLAND_DISPLAY"));
        environment.put("HOME", home.toString());
        environment.put("TMPDIR", home.toString());
        environment.put("LC_ALL", "C.UTF-8");
        // GTK would otherwise start a message bus, which detaches itself and outlives the test.
        environment.put("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, LOOPBACK)) {
            return socket.getLocalPort();
        }
    }

    RemoteWebDriver openBrowser() throws IOException {
        try {
            Wait.until("the driver listens", true, () -> !process.isAlive() || listens());
            URL address = URI.create("http://" + LOOPBACK.getHostAddress() + ":" + port)
                    .toURL();
            ClientConfig config = ClientConfig.defaultConfig().readTimeout(REPLY_LIMIT);
            browser = new RemoteWebDriver(
                    address, new ImmutableCapabilities(launch.capabilities()), config, /* enableTracing= */ false);
            return browser;
        } catch (RuntimeException | AssertionError e) {
            throw new IOException("The browser did not start. Its driver wrote:\n" + Files.readString(log), e);
        }
    }

    private boolean listens() {
        try (Socket socket = new Socket(LOOPBACK, port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    @Override
    public void close() {
        // Listed first, because a process is no descendant once its parent has gone.
        Set<ProcessHandle> started = new LinkedHashSet<>(process.descendants().toList());
        try {
            if (browser != null) {
                browser.quit();
            }
        } finally {
            process.descendants().forEach(started::add);
            started.add(process.toHandle());
            CompletableFuture.allOf(started.stream().map(DriverProcess::end).toArray(CompletableFuture<?>[]::new))
                    .join();
        }
    }

    /** Asks a process to end, and kills it if it does not. */
    private static CompletableFuture<Void> end(ProcessHandle process) {
        process.destroy();
        return process.onExit()
                .completeOnTimeout(process, EXIT_SECONDS, TimeUnit.SECONDS)
                .thenAccept(ProcessHandle::destroyForcibly);
    }
}
