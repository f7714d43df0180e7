package cordon.work.job.board;

import static cordon.work.wire.Codecs.TEXT;
import static cordon.work.wire.GameCodecs.BOARD;
import static cordon.work.wire.TextCodecs.MESSAGES;

import cordon.game.Board;
import cordon.problem.Pasted;
import cordon.problem.Problem;
import cordon.problem.Problems;
import cordon.problem.Recognition;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Records;

/**
 * Reads the first board of some text that is pasted over another board.
 *
 * @param chosen the id of the problem to read it as, or "" to have it recognised
 */
public record PasteJob(String text, String chosen, Board current) implements Job<Pasted> {
    public static final JobType<PasteJob, Pasted> TYPE = new JobType<>(
            "paste",
            Records.of(PasteJob::new, TEXT.of(PasteJob::text), TEXT.of(PasteJob::chosen), BOARD.of(PasteJob::current)),
            Records.of(Pasted::new, BOARD.of(Pasted::board), MESSAGES.of(Pasted::notes)));

    @Override
    public JobType<PasteJob, Pasted> type() {
        return TYPE;
    }

    @Override
    public Pasted run(Engine engine) {
        Problem<?> problem =
                chosen.isEmpty() ? Recognition.of(text, null, current.preset()).taken() : Problems.named(chosen);
        return problem.paste(text, current);
    }
}
