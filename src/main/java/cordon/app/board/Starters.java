package cordon.app.board;

import cordon.format.link.StudyLink;
import cordon.game.Preset;
import cordon.game.Study;
import java.util.Map;
import java.util.Objects;

/** The board that each game opens on. */
public final class Starters {
    private static final Map<String, String> FIELDS = Map.of(
            "pawn", "size=8x8&board=8-2ww1w1O-w5w1-6w1-1w2w1O1-2w2w2-2w2ww1-X4w2",
            "chase", "size=8x8&board=8-1O6-8-3ww3-3ww3-8-6X1-8");

    private Starters() {}

    public static Study of(Preset preset) {
        return StudyLink.read("v=1&game=" + preset.id() + "&" + Objects.requireNonNull(FIELDS.get(preset.id())));
    }
}
