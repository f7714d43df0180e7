package cordon.contest.compare;

import cordon.text.Message;

/**
 * A usual mistake that fits a program's output.
 *
 * @param id names it in the script API and in the message bundles
 * @param cause whether it reproduces the whole output; otherwise it is only a lead
 */
public record Suspect(String id, boolean cause) {
    public Message title() {
        return Message.of("contest.mistake." + id);
    }

    /** What to look for in the program. */
    public Message advice() {
        return Message.of("contest.mistake." + id + ".advice");
    }
}
