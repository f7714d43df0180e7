package cordon.format.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import cordon.game.Places;
import cordon.text.Refusal;
import cordon.token.Sketch;
import cordon.token.TokenGame;
import java.util.List;
import org.junit.jupiter.api.Test;

class SketchLinkTest {
    private static final Sketch SKETCH = new Sketch(
            TokenGame.Payoff.TOTAL,
            Places.of(List.of(new Places.Point(-12, 0), new Places.Point(7, 30))),
            List.of(new Sketch.Arc(0, 1, TokenGame.MAX_WEIGHT), new Sketch.Arc(1, 1, 0)),
            1);

    private static Sketch read(String link) {
        Fields fields = Fields.parse(link);
        fields.take("tab");
        return SketchLink.read(fields);
    }

    @Test
    void aLinkGivesBackItsGameAndNoPartOfItDoes() {
        String link = SketchLink.write(SKETCH);
        assertEquals(SKETCH, read(link));
        for (int length = 0; length < link.length(); length++) {
            String cut = link.substring(0, length);
            assertThrows(Refusal.class, () -> read(cut), cut);
        }
    }

    @Test
    void numbersPastTheirBoundsAreRefused() {
        String link = SketchLink.write(SKETCH);
        assertThrows(Refusal.class, () -> read(link.replace("2000000000", "2000000001")));
        assertThrows(Refusal.class, () -> read(link.replace("2-2-0", "2-3-0")));
        assertThrows(Refusal.class, () -> read(link.replace("start=2", "start=3")));
    }
}
