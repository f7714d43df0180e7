package cordon.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** How much processor time a virtual machine has used, and how much its host has withheld, in Linux's clock ticks. */
record HostShare(long used, long withheld) {
    private static final Path COUNTS = Path.of("/proc/stat");

    static boolean known() {
        return Files.isReadable(COUNTS);
    }

    /** The first line counts user, nice, system, idle, iowait, irq, softirq and steal time. */
    static HostShare sinceBoot() throws IOException {
        long[] ticks = Arrays.stream(Files.readAllLines(COUNTS).get(0).split(" +"))
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
        return new HostShare(ticks[0] + ticks[1] + ticks[2] + ticks[5] + ticks[6], ticks[7]);
    }

    double percentWithheldSince(HostShare earlier) {
        double lost = withheld - earlier.withheld;
        return 100 * lost / (lost + used - earlier.used);
    }
}
