package cordon.work.job.contest;

import static cordon.work.job.contest.ContestCodecs.PROBLEM;
import static cordon.work.job.contest.ContestCodecs.SUSPECT;
import static cordon.work.wire.Codecs.INT;
import static cordon.work.wire.Codecs.MANY_TEXTS;
import static cordon.work.wire.Codecs.TEXT;
import static cordon.work.wire.Codecs.choice;
import static cordon.work.wire.GameCodecs.MOVE;
import static cordon.work.wire.GameCodecs.VALUE;
import static cordon.work.wire.TextCodecs.MESSAGE;
import static cordon.work.wire.TextCodecs.MESSAGES;

import cordon.contest.Outcome;
import cordon.contest.Parting;
import cordon.contest.compare.Comparison;
import cordon.contest.compare.Findings;
import cordon.problem.Problem;
import cordon.work.Engine;
import cordon.work.Job;
import cordon.work.JobType;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import java.util.List;

/**
 * Compares a program's output with the judge's, and diagnoses it.
 *
 * @param output passed over if the input is a results file
 * @param answers the judge's lines
 */
public record CompareJob(Problem<?> problem, String input, String output, List<String> answers)
        implements Job<Comparison> {
    private static final Codec<Parting> PARTING = Records.of(
            Parting::new,
            MOVE.list().of(Parting::line),
            choice(Parting.Way.values()).of(Parting::way),
            MOVE.orNull(Parting::move),
            VALUE.of(Parting::truth),
            VALUE.of(Parting::theirs));

    private static final Codec<Findings.WrongAnswer> WRONG = Records.of(
            Findings.WrongAnswer::new, INT.of(Findings.WrongAnswer::index), TEXT.of(Findings.WrongAnswer::printed));

    private static final Codec<Findings> FINDINGS = Records.of(
            Findings::new,
            WRONG.list().of(Findings::wrong),
            SUSPECT.list().of(Findings::suspects),
            PARTING.orNull(Findings::parting));

    private static final Codec<Comparison.TestGroup> GROUP = Records.of(
            Comparison.TestGroup::new,
            MESSAGE.of(Comparison.TestGroup::title),
            INT.list().of(Comparison.TestGroup::runs),
            FINDINGS.of(Comparison.TestGroup::findings));

    private static final Codec<Comparison> COMPARISON = Records.of(
            Comparison::new,
            INT.of(Comparison::compared),
            choice(Outcome.values()).list().of(Comparison::outcomes),
            MESSAGES.of(Comparison::faults),
            MESSAGES.of(Comparison::notes),
            FINDINGS.of(Comparison::whole),
            GROUP.list().of(Comparison::groups));

    public static final JobType<CompareJob, Comparison> TYPE = new JobType<>(
            "compare",
            Records.of(
                    CompareJob::new,
                    PROBLEM.of(CompareJob::problem),
                    TEXT.of(CompareJob::input),
                    TEXT.of(CompareJob::output),
                    MANY_TEXTS.of(CompareJob::answers)),
            COMPARISON);

    @Override
    public JobType<CompareJob, Comparison> type() {
        return TYPE;
    }

    @Override
    public Comparison run(Engine engine) {
        return problem.compare(input, output, answers, engine.referee());
    }
}
