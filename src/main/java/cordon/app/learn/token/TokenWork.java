package cordon.app.learn.token;

import cordon.app.workspace.ItemFormat;
import cordon.format.link.Fields;
import cordon.format.link.SketchLink;
import cordon.token.Sketch;
import java.util.List;
import java.util.Map;

/**
 * A token game, and how far it has been played. Only the game is in its link and is saved.
 *
 * @param played the edges that the token has taken
 */
public record TokenWork(Sketch sketch, List<Integer> played) {
    static final ItemFormat<TokenWork> FORMAT = new ItemFormat<>() {
        @Override
        public String tab() {
            return SketchLink.TAB;
        }

        @Override
        public Map<String, String> write(TokenWork work) {
            return Map.of("link", SketchLink.write(work.sketch));
        }

        @Override
        public TokenWork read(Map<String, String> content) {
            Fields fields = Fields.parse(ItemFormat.text(content, "link"));
            fields.take("tab");
            return of(SketchLink.read(fields));
        }
    };

    public static TokenWork of(Sketch sketch) {
        return new TokenWork(sketch, List.of());
    }
}
