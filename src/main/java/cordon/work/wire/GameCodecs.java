package cordon.work.wire;

import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Cells;
import cordon.game.Contact;
import cordon.game.Grid;
import cordon.game.GuardTurn;
import cordon.game.Home;
import cordon.game.Move;
import cordon.game.MovePattern;
import cordon.game.Position;
import cordon.game.Preset;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.game.SideRules;
import cordon.game.Value;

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
            (offset, out) -> out.number(offset.down()).number(offset.right()),
            in -> new MovePattern.Offset(in.number(), in.number()));

    private static final Codec<SideRules> SIDE_RULES = new Codec<>(
            (rules, out) -> out.list(OFFSET, rules.moves().offsets())
                    .choice(rules.home())
                    .choice(rules.contact()),
            in -> new SideRules(
                    new MovePattern(in.list(OFFSET)), in.choice(Home.values()), in.choice(Contact.values())));

    public static final Codec<Rules> RULES = new Codec<>(
            (rules, out) -> out.put(SIDE_RULES, rules.runner())
                    .put(SIDE_RULES, rules.guards())
                    .number(rules.guardCount())
                    .choice(rules.guardTurn())
                    .choice(rules.starts())
                    .flag(rules.stuckLoses()),
            in -> new Rules(
                    in.get(SIDE_RULES),
                    in.get(SIDE_RULES),
                    in.number(),
                    in.choice(GuardTurn.values()),
                    in.choice(Side.values()),
                    in.flag()));

    public static final Codec<Arena> ARENA = new Codec<>(
            (arena, out) -> {
                Grid grid = (Grid) arena;
                out.number(grid.rows()).number(grid.columns()).put(CELLS, grid.walls());
            },
            in -> new Grid(in.number(), in.number(), in.get(CELLS)));

    public static final Codec<Board> BOARD = new Codec<>(GameCodecs::writeBoard, GameCodecs::readBoard);

    private GameCodecs() {}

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
