package cordon.web.board;

import cordon.app.board.Desk;
import cordon.app.board.Edits;
import cordon.app.board.Family;
import cordon.app.board.Session;
import cordon.app.board.Starters;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Graph;
import cordon.game.Grid;
import cordon.web.Layout;
import cordon.web.dom.El;
import cordon.web.dom.Stepper;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The choice of arena, a grid or a graph of some family. It also has a graph laid out that came with no places. */
final class ArenaView implements View {
    private static final int GRID_SIDE = 8;

    private final Desk desk;
    private final El kind = El.id("arena");
    private final El wraps = El.id("wraps");
    private final El darkOnly = El.id("dark-only");
    private final Stepper size;
    private final Layout layout = new Layout();
    private @Nullable Family family;
    private int familySize;
    private @Nullable Arena made;

    ArenaView(Session session) {
        desk = session.desk();
        size = new Stepper("family-size", 1, Graph.MOST_VERTICES, this::make);
        kind.onSelect(index -> {
            family = index < 2 ? null : Family.values()[index - 2];
            if (family != null) {
                make(family.usual());
            } else if ((index == 0) != (desk.board().arena() instanceof Grid)) {
                desk.edit(Edits.onArena(desk.board(), index == 0 ? usualGrid() : Family.CYCLE.graph(5)));
            }
        });
        for (El box : List.of(wraps, darkOnly)) {
            box.on("change", event -> {
                if (desk.board().arena() instanceof Grid grid) {
                    desk.edit(Edits.withShape(desk.board(), grid.withShape(wraps.checked(), darkOnly.checked())));
                }
            });
        }
        El.id("tidy").onClick(() -> {
            if (desk.board().arena() instanceof Graph graph) {
                layOut(graph, this::tidy);
            }
        });
    }

    /** It is a step to undo, unless moves have been played meanwhile, which an edit would drop. */
    private void tidy(Board board) {
        if (desk.study().moves().isEmpty()) {
            desk.edit(board);
        } else {
            desk.redraw(board);
        }
    }

    private Grid usualGrid() {
        return Starters.of(desk.board().preset()).board().arena() instanceof Grid grid
                ? grid
                : Grid.empty(GRID_SIDE, GRID_SIDE);
    }

    private void make(int wanted) {
        if (family != null) {
            familySize = Math.max(family.least(), Math.min(family.most(), wanted));
            made = family.graph(familySize);
            desk.edit(Edits.onArena(desk.board(), made));
        }
    }

    /** The places are dropped if the graph has changed meanwhile. */
    private void layOut(Graph graph, Consumer<Board> use) {
        layout.start(graph, graph.size(), () -> ends(graph), places -> {
            if (graph.equals(desk.board().arena())) {
                use.accept(desk.board().withArena(graph.withPlaces(places)));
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
        Arena arena = desk.board().arena();
        if (arena instanceof Graph graph && graph.unplaced()) {
            layOut(graph, desk::redraw);
        }
        Family shown = arena.equals(made) ? family : null;
        kind.select(arena instanceof Grid ? 0 : shown == null ? 1 : 2 + shown.ordinal());
        El.id("family-field").shown(shown != null && shown.most() > 0);
        size.show(familySize);
        El.id("grid-shape").shown(arena instanceof Grid);
        El.id("graph-hint").shown(arena instanceof Graph);
        wraps.checked(arena instanceof Grid grid && grid.wraps());
        darkOnly.checked(arena instanceof Grid grid && grid.darkOnly());
    }
}
