package cordon.app.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExcerptTest {
    private static final String LONG =
            IntStream.rangeClosed(1, 9000).mapToObj(line -> "line " + line).collect(Collectors.joining("\r\n"));

    @Test
    void aLongTextShowsTheLinesAroundAPlaceAndLosesNothing() {
        for (int line : new int[] {1, 4321, 9000}) {
            Excerpt excerpt = Excerpt.around(LONG, line);
            assertTrue(excerpt.partial() && excerpt.holds(line));
            assertEquals("line " + line, excerpt.shown().lines().toList().get(excerpt.row(line)));
            assertEquals(LONG, excerpt.text());
        }
        assertFalse(Excerpt.around(LONG, 1).holds(4321));
    }

    @Test
    void anEditIsSplicedIntoTheWholeText() {
        Excerpt excerpt = Excerpt.around(LONG, 4321);
        assertEquals(
                LONG.replace("line 4321", "mended"),
                excerpt.edited(excerpt.shown().replace("line 4321", "mended")).text());
    }

    @Test
    void aHugeLineIsCutToo() {
        assertEquals(
                Excerpt.WHOLE_LENGTH,
                Excerpt.around(".".repeat(99_999), 1).shown().length());
    }
}
