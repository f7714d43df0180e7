package cordon.contest.compare;

import cordon.format.output.Run;
import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;

/** The first message of each kind, with the name of its test if that has one. */
final class Remarks {
    final List<Message> kept = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();

    void add(Run<?> run, List<Message> messages) {
        for (Message message : messages) {
            if (!keys.contains(message.key())) {
                keys.add(message.key());
                kept.add(run.name().isEmpty() ? message : Message.of("contest.fault.inTest", run.name(), message));
            }
        }
    }
}
