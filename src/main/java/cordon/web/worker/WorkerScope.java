package cordon.web.worker;

import cordon.work.Engine;
import cordon.work.JobType;
import java.util.List;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** The worker that this code runs in. */
final class WorkerScope {
    private WorkerScope() {}

    /** An engine that posts to the page. */
    static Engine engine(List<JobType<?, ?>> jobs) {
        return new Engine(
                jobs, packet -> Window.worker().postMessage(PostedPacket.of(packet)), () -> Performance.now());
    }
}
