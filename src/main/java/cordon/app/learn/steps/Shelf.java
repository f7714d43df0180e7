package cordon.app.learn.steps;

import cordon.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A titled row of tiles.
 *
 * @param more how many there was no room for
 */
public record Shelf(Message title, List<Tile> tiles, int more) {
    /** Takes at most so many of a number of tiles, among them the one at an index. */
    static Shelf of(Message title, int count, int most, int index, IntFunction<Tile> tile) {
        List<Tile> tiles = new ArrayList<>();
        int first = Math.max(0, index) / most * most;
        for (int i = first; i < Math.min(count, first + most); i++) {
            tiles.add(tile.apply(i));
        }
        return new Shelf(title, tiles, count - tiles.size());
    }
}
