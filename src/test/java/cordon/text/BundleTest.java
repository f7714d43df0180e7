package cordon.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class BundleTest {
    private final Bundle bundle = new Bundle(pattern -> pattern);

    @Test
    void groupsThousandsAndPicksPlurals() {
        assertEquals("1,234,567 plies, 1 ply", bundle.say("{0,} {0|ply|plies}, {1,} {1|ply|plies}", 1_234_567L, 1));
    }

    @Test
    void wordsInnerMessagesButNeverReadsTextAsAPattern() {
        assertEquals("a {1} b", bundle.say("{0} {1}", Message.of("a {0}", "{1}"), "b"));
    }
}
