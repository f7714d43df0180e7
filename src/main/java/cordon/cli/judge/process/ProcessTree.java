package cordon.cli.judge.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Ends a program and all that it has started. A process whose parent has gone is nobody's descendant any more, so on
 * Linux it is known by a mark that it has inherited in its environment.
 *
 * @param mark no other tree has it
 */
record ProcessTree(String mark) {
    static final String VARIABLE = "CORDON_RUN";

    /** A process may start another just before it ends, so the search is repeated, this often at most. */
    private static final int SWEEPS = 10;

    void end(Process root) {
        List<ProcessHandle> descendants = root.descendants().toList();
        root.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        root.onExit().join();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            List<ProcessHandle> orphans =
                    ProcessHandle.allProcesses().filter(this::isMarked).toList();
            if (orphans.isEmpty()) {
                return;
            }
            orphans.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private boolean isMarked(ProcessHandle process) {
        try {
            Path environment = Path.of("/proc", String.valueOf(process.pid()), "environ");
            return Files.readString(environment, StandardCharsets.ISO_8859_1).contains(VARIABLE + "=" + mark + "\0");
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }
}
