package cordon.web.board.rules;

import cordon.app.board.core.CurrentStudy;
import cordon.app.board.core.Edits;
import cordon.app.board.core.Family;
import cordon.app.board.library.Starters;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Grid;
import cordon.web.Layout;
import cordon.web.board.core.View;
import cordon.web.dom.El;
import cordon.web.dom.Menu;
import cordon.web.dom.Stepper;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The choice of arena, a grid or a graph of some family. It also has a graph laid out that came with no places. */
public final class ArenaView implements View {
    private static final int GRID_SIDE = 8;

    private final CurrentStudy current;
    private final El kind = El.id("arena");
    private final El wraps = El.id("wraps");
    private final El darkOnly = El.id("dark-only");
    private final Stepper size;
    private final Layout layout;
    private @Nullable Family family;
    private int familySize;
    private @Nullable Arena made;

    public ArenaView(CurrentStudy current, Layout layout) {
        this.current = current;

        this.layout = layout;
        size = new Stepper("family-size", 1, Graph.MOST_VERTICES, this::make);
        new Menu<>("arena", Family.values(), chosen -> {
            family = chosen;
            make(chosen.usual());
        });
        kind.onChange(value -> {
            if (value.equals("plain-grid") || value.equals("own-graph")) {
                family = null;
                turnInto(value.equals("plain-grid"));
            }
        });
        for (El box : List.of(wraps, darkOnly)) {
            box.on("change", event -> {
                if (current.board().arena() instanceof Grid grid) {
                    current.edit(Edits.withShape(current.board(), grid.withShape(wraps.checked(), darkOnly.checked())));
                }
            });
        }
        El.id("tidy").onClick(() -> {
            if (current.board().arena() instanceof Graph graph) {
                layOut(graph, this::tidy);
            }
        });
    }

    private void turnInto(boolean grid) {
        if (grid != (current.board().arena() instanceof Grid)) {
            current.edit(Edits.onArena(current.board(), grid ? usualGrid() : Family.CYCLE.graph(5)));
        }
    }

    /** It is a step to undo, unless moves have been played meanwhile, which an edit would drop. */
    private void tidy(Board board) {
        if (current.study().moves().isEmpty()) {
            current.edit(board);
        } else {
            current.redraw(board);
        }
    }

    private Grid usualGrid() {
        return Starters.of(current.board().preset()).board().arena() instanceof Grid grid
                ? grid
                : Grid.empty(GRID_SIDE, GRID_SIDE);
    }

    private void make(int wanted) {
        if (family != null) {
            familySize = Math.max(family.least(), Math.min(family.most(), wanted));
            made = family.graph(familySize);
            current.edit(Edits.onArena(current.board(), made));
        }
    }

    /** The places are dropped if the graph has changed meanwhile. */
    private void layOut(Graph graph, Consumer<Board> use) {
        layout.start(graph, graph.size(), () -> ends(graph), places -> {
            if (graph.equals(current.board().arena())) {
                use.accept(current.board().withArena(graph.withPlaces(places)));
            }
        });
    }

    private static int[] ends(Graph graph) {
        int[] ends = new int[2 * graph.edges().size()];
        for (int i = 0; i < graph.edges().size(); i++) {
            ends[2 * i] = graph.edges().get(i).from();
            ends[2 * i + 1] = graph.edges().get(i).to();
        }
        return ends;
    }

    @Override
    public void render() {
        Arena arena = current.board().arena();
        if (arena instanceof Graph graph && graph.unplaced()) {
            layOut(graph, current::redraw);
        }
        Family shown = arena.equals(made) ? family : null;
        kind.value(arena instanceof Grid ? "plain-grid" : shown == null ? "own-graph" : shown.name());
        El.id("family-field").shown(shown != null && shown.most() > 0);
        size.show(familySize);
        El.id("grid-shape").shown(arena instanceof Grid);
        El.id("graph-hint").shown(arena instanceof Graph);
        wraps.checked(arena instanceof Grid grid && grid.wraps());
        darkOnly.checked(arena instanceof Grid grid && grid.darkOnly());
    }
}
