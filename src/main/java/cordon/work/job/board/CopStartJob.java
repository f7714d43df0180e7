package cordon.work.job.board;

import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.LONG;
import static cordon.work.wire.Codecs.TEXT;
import static cordon.work.wire.GameCodecs.ARENA;
import static cordon.work.wire.GameCodecs.RULES;
import static cordon.work.wire.TextCodecs.MESSAGE;

import cordon.analysis.cops.BestStart;
import cordon.analysis.cops.CopAnswer;
import cordon.game.Arena;
import cordon.game.Board;
import cordon.game.Game;
import cordon.game.Rules;
import cordon.solve.Method;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;

/** Finds an arena's cop number under some rules, within so many bytes. */
public record CopStartJob(Rules rules, Arena arena, long bytes) implements Job<BestStart> {
    private static final Codec<BestStart> START = Records.of(
            BestStart::new,
            TEXT.as(CopAnswer::read, CopAnswer::text).of(BestStart::answer),
            INT.list().of(BestStart::cops),
            INT.of(BestStart::robber),
            MESSAGE.orNull(BestStart::limit));

    public static final JobType<CopStartJob, BestStart> TYPE = new JobType<>(
            "cop start",
            Records.of(
                    CopStartJob::new,
                    RULES.of(CopStartJob::rules),
                    ARENA.of(CopStartJob::arena),
                    LONG.of(CopStartJob::bytes)),
            START);

    @Override
    public JobType<CopStartJob, BestStart> type() {
        return TYPE;
    }

    @Override
    public BestStart run(Engine engine) {
        BestStart start = BestStart.of(rules, arena, engine.solver(Method.BITS), bytes, engine.progress(0, 1));
        // The page cannot play a game whose moves are too many to list, whatever the memory.
        boolean playable = start.cops().isEmpty()
                || Game.of(rules.withGuardCount(start.cops().size()), arena).listable();
        return playable ? start : new BestStart(start.answer(), start.cops(), Board.ABSENT, null);
    }
}
