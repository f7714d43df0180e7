package cordon.work.wire;

import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Contact;
import cordon.game.Graph;
import cordon.game.Grid;
import cordon.game.GuardTurn;
import cordon.game.Home;
import cordon.game.Move;
import cordon.game.MovePattern;
import cordon.game.Places;
import cordon.game.Position;
import cordon.game.Preset;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.SideRules;
import cordon.game.Value;
import cordon.game.Zones;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Codecs for the game model. */
public final class GameCodecs {
    public static final Codec<Cells> CELLS =
            new Codec<>((cells, out) -> out.numbers(cells.toArray()), in -> Cells.of(in.numbers()));

    public static final Codec<Value> VALUE = new Codec<>(
            (value, out) -> out.number(value.decided() ? value.plies() : -1).flag(value.winner() == Side.RUNNER),
            in -> {
                int plies = in.number();
                Side winner = in.flag() ? Side.RUNNER : Side.GUARDS;
                return plies < 0 ? Value.UNDECIDED : Value.win(winner, plies);
            });

    public static final Codec<Position> POSITION = new Codec<>(
            (position, out) -> out.number(position.runner())
                    .list(Codec.NUMBER, position.guards())
                    .choice(position.turn()),
            in -> new Position(in.number(), in.list(Codec.NUMBER), in.choice(Side.values())));

    private static final Codec<Move.Step> STEP = new Codec<>(
            (step, out) -> out.number(step.from()).number(step.to()), in -> new Move.Step(in.number(), in.number()));

    public static final Codec<Move> MOVE =
            new Codec<>((move, out) -> out.list(STEP, move.steps()), in -> new Move(in.list(STEP)));

    private static final Codec<MovePattern.Offset> OFFSET = new Codec<>(
            (offset, out) -> out.number(offset.down()).number(offset.right()).number(offset.range()),
            in -> new MovePattern.Offset(in.number(), in.number(), in.number()));

    private static final Codec<SideRules> SIDE_RULES = new Codec<>(
            (rules, out) -> out.list(OFFSET, rules.moves().offsets())
                    .flag(rules.mayStay())
                    .choice(rules.home())
                    .choice(rules.contact()),
            in -> new SideRules(
                    new MovePattern(in.list(OFFSET)),
                    in.flag(),
                    in.choice(Home.values()),
                    in.choice(Contact.values())));

    public static final Codec<Rules> RULES = new Codec<>(
            (rules, out) -> out.put(SIDE_RULES, rules.runner())
                    .put(SIDE_RULES, rules.guards())
                    .number(rules.guardCount())
                    .choice(rules.guardTurn())
                    .choice(rules.starts())
                    .flag(rules.stuckLoses())
                    .number(
                            rules.undecidedWinner() == null
                                    ? -1
                                    : rules.undecidedWinner().ordinal()),
            in -> new Rules(
                    in.get(SIDE_RULES),
                    in.get(SIDE_RULES),
                    in.number(),
                    in.choice(GuardTurn.values()),
                    in.choice(Side.values()),
                    in.flag(),
                    sideOrNone(in.number())));

    private static final Codec<Places.Point> POINT = new Codec<>(
            (point, out) -> out.number(point.x()).number(point.y()), in -> new Places.Point(in.number(), in.number()));

    private static final Codec<Graph.Edge> EDGE = new Codec<>(
            (edge, out) -> out.number(edge.from()).number(edge.to()).choice(edge.way()),
            in -> new Graph.Edge(in.number(), in.number(), in.choice(Graph.Way.values())));

    public static final Codec<Arena> ARENA = new Codec<>(GameCodecs::writeArena, GameCodecs::readArena);

    public static final Codec<Board> BOARD = new Codec<>(GameCodecs::writeBoard, GameCodecs::readBoard);

    private GameCodecs() {}

    private static @Nullable Side sideOrNone(int ordinal) {
        return ordinal < 0 ? null : Side.values()[ordinal];
    }

    private static void writeArena(Arena arena, Out out) {
        out.list(
                        CELLS,
                        arena.zones().equals(Zones.NONE)
                                ? List.of()
                                : arena.zones().sets())
                .flag(arena instanceof Grid);
        if (arena instanceof Grid grid) {
            out.number(grid.rows())
                    .number(grid.columns())
                    .put(CELLS, grid.walls())
                    .flag(grid.wraps())
                    .flag(grid.darkOnly());
        } else if (arena instanceof Graph graph) {
            out.number(graph.size())
                    .list(POINT, graph.places().points())
                    .list(EDGE, graph.edges())
                    .number(graph.firstNumber());
        }
    }

    private static Arena readArena(In in) {
        List<Cells> painted = in.list(CELLS);
        Zones zones = painted.isEmpty() ? Zones.NONE : new Zones(painted);
        return in.flag()
                ? new Grid(in.number(), in.number(), in.get(CELLS), zones, in.flag(), in.flag())
                : new Graph(new Places(in.number(), in.list(POINT)), in.list(EDGE), zones, in.number());
    }

    private static void writeBoard(Board board, Out out) {
        boolean custom = !board.rules().equals(board.preset().rules());
        out.number(Preset.ALL.indexOf(board.preset())).flag(custom);
        if (custom) {
            out.put(RULES, board.rules());
        }
        out.put(ARENA, board.arena()).number(board.runner()).list(Codec.NUMBER, board.guards());
    }

    private static Board readBoard(In in) {
        Preset preset = Preset.ALL.get(in.number());
        Rules rules = in.flag() ? in.get(RULES) : preset.rules();
        return new Board(preset, rules, in.get(ARENA), in.number(), in.list(Codec.NUMBER));
    }
}
