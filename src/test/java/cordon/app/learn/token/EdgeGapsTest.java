package cordon.app.learn.token;

import static org.junit.jupiter.api.Assertions.assertTrue;

import cordon.format.link.Fields;
import cordon.format.link.SketchLink;
import cordon.game.Places;
import cordon.token.Sketch;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EdgeGapsTest {
    @ParameterizedTest
    @CsvSource({"0, 20", "0, n20", "20, 0", "n20, 0", "14, 14"})
    void badgesKeepAwayFromAnArrowheadOnAnySide(String x, String y) {
        Sketch sketch = SketchLink.read(
                Fields.parse("v=1&vertices=2&edges=2-1-1&start=1&places=0-0." + x + "-" + y + "&payoff=total"));
        Places places = sketch.places();
        double arrowhead = Math.atan2(places.y(1), places.x(1));
        double badges = EdgeGaps.clearest(sketch.game(), places, 0);
        assertTrue(Math.cos(badges - arrowhead) < 0.3, badges + " against " + arrowhead);
    }
}
