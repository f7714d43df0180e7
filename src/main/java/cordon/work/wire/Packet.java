package cordon.work.wire;

import java.util.List;

/** One message between the page and a worker. Texts travel beside the numbers, so a large one is never recoded. */
@SuppressWarnings("ArrayRecordComponent") // Packets are passed on, never compared.
public record Packet(int[] numbers, List<String> texts) {}
