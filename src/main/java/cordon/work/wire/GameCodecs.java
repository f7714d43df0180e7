package cordon.work.wire;

import static cordon.work.wire.Codecs.BOOLEAN;
import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.INTS;
import static cordon.work.wire.Codecs.TEXT;
import static cordon.work.wire.Codecs.choice;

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
import cordon.solve.Method;

/** Codecs for the game model. */
public final class GameCodecs {
    public static final Codec<Side> SIDE = choice(Side.values());
    public static final Codec<Method> METHOD = choice(Method.values());
    public static final Codec<Cells> CELLS = INTS.as(Cells::of, Cells::toArray);

    public static final Codec<Value> VALUE = Records.of(Value::new, SIDE.orNull(Value::winner), INT.of(Value::plies));

    public static final Codec<Position> POSITION = Records.of(
            Position::new, INT.of(Position::runner), INT.list().of(Position::guards), SIDE.of(Position::turn));

    private static final Codec<Move.Step> STEP =
            Records.of(Move.Step::new, INT.of(Move.Step::from), INT.of(Move.Step::to));

    public static final Codec<Move> MOVE = STEP.list().as(Move::new, Move::steps);

    private static final Codec<MovePattern.Offset> OFFSET = Records.of(
            MovePattern.Offset::new,
            INT.of(MovePattern.Offset::down),
            INT.of(MovePattern.Offset::right),
            INT.of(MovePattern.Offset::range));

    private static final Codec<MovePattern> PATTERN = OFFSET.list().as(MovePattern::new, MovePattern::offsets);

    private static final Codec<SideRules> SIDE_RULES = Records.of(
            SideRules::new,
            PATTERN.of(SideRules::moves),
            BOOLEAN.of(SideRules::mayStay),
            choice(Home.values()).of(SideRules::home),
            choice(Contact.values()).of(SideRules::contact));

    public static final Codec<Rules> RULES = Records.of(
            Rules::new,
            SIDE_RULES.of(Rules::runner),
            SIDE_RULES.of(Rules::guards),
            INT.of(Rules::guardCount),
            choice(GuardTurn.values()).of(Rules::guardTurn),
            SIDE.of(Rules::starts),
            BOOLEAN.of(Rules::stuckLoses),
            SIDE.orNull(Rules::undecidedWinner),
            INT.of(Rules::runnerSpeed));

    private static final Codec<Zones> ZONES = CELLS.list().as(Zones::new, Zones::sets);

    private static final Codec<Grid> GRID = Records.of(
            Grid::new,
            INT.of(Grid::rows),
            INT.of(Grid::columns),
            CELLS.of(Grid::walls),
            ZONES.of(Grid::zones),
            BOOLEAN.of(Grid::wraps),
            BOOLEAN.of(Grid::darkOnly));

    private static final Codec<Places.Point> POINT =
            Records.of(Places.Point::new, INT.of(Places.Point::x), INT.of(Places.Point::y));

    private static final Codec<Places> PLACES =
            Records.of(Places::new, INT.of(Places::size), POINT.list().of(Places::points));

    private static final Codec<Graph.Edge> EDGE = Records.of(
            Graph.Edge::new,
            INT.of(Graph.Edge::from),
            INT.of(Graph.Edge::to),
            choice(Graph.Way.values()).of(Graph.Edge::way));

    private static final Codec<Graph> GRAPH = Records.of(
            Graph::new,
            PLACES.of(Graph::places),
            EDGE.list().of(Graph::edges),
            ZONES.of(Graph::zones),
            INT.of(Graph::firstNumber),
            TEXT.list().of(Graph::names));

    public static final Codec<Arena> ARENA = new Codec<>(
            (arena, out) -> {
                if (arena instanceof Grid grid) {
                    out.put(BOOLEAN, true).put(GRID, grid);
                } else {
                    out.put(BOOLEAN, false).put(GRAPH, (Graph) arena);
                }
            },
            in -> in.get(BOOLEAN) ? in.get(GRID) : in.get(GRAPH));

    public static final Codec<Preset> PRESET = INT.as(Preset.ALL::get, Preset.ALL::indexOf);

    public static final Codec<Board> BOARD = Records.of(
            Board::new,
            PRESET.of(Board::preset),
            RULES.of(Board::rules),
            ARENA.of(Board::arena),
            INT.of(Board::runner),
            INT.list().of(Board::guards));

    private GameCodecs() {}
}
