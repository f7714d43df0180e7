package cordon.web.browsers;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Firefox, for running scripts in a page. */
public final class Firefox implements AutoCloseable {
    private final DriverProcess driver;
    private final RemoteWebDriver browser;

    /** All that it writes goes under {@code home}. */
    public Firefox(Path home) throws IOException {
        driver = new DriverProcess(Launch.firefox(true), home);
        browser = driver.openBrowser();
        browser.manage().timeouts().scriptTimeout(Duration.ofMinutes(1));
    }

    public String version() {
        return browser.getCapabilities().getBrowserVersion();
    }

    public void open(String address) {
        browser.get(address);
    }

    /** Calls a function that is given as source, and waits for its promise. */
    public Object call(String function, Object argument) {
        return browser.executeScript("return (" + function + ")(arguments[0])", argument);
    }

    @Override
    public void close() {
        driver.close();
    }
}
