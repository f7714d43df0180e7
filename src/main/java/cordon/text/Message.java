package cordon.text;

import java.util.List;

/**
 * A sentence in no language yet.
 *
 * @param key names a pattern in the message bundles
 * @param arguments each a {@link String}, an {@link Integer}, a {@link Long} or another message
 */
public record Message(String key, List<Object> arguments) {
    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }
}
