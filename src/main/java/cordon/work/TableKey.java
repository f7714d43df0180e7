package cordon.work;

import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Rules;
import cordon.game.Side;
import cordon.solve.Method;
import cordon.work.wire.Codec;
import cordon.work.wire.GameCodecs;
import cordon.work.wire.Records;

/** All that a table depends on. Jobs carry it, so a new worker can always solve the table again. */
public record TableKey(Rules rules, Arena arena, Method method) {
    public static final Codec<TableKey> CODEC = Records.of(
            TableKey::new,
            GameCodecs.RULES.of(TableKey::rules),
            GameCodecs.ARENA.of(TableKey::arena),
            GameCodecs.METHOD.of(TableKey::method));

    /** A table holds both sides' turns, so who starts is left out. */
    public static TableKey of(Board board, Method method) {
        return new TableKey(board.rules().withStarts(Side.RUNNER), board.arena().bare(), method);
    }

    public Game game() {
        return Game.of(rules, arena);
    }
}
