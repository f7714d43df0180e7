package cordon.work.job.contest;

import static cordon.work.wire.Codecs.BOOLEAN;
import static cordon.work.wire.Codecs.TEXT;

import cordon.contest.compare.Suspect;
import cordon.problem.BoardProblem;
import cordon.problem.Problem;
import cordon.problem.Problems;
import cordon.work.wire.Codec;
import cordon.work.wire.Codecs;
import cordon.work.wire.Records;

/** Codecs that several contest jobs share. */
final class ContestCodecs {
    static final Codec<Problem<?>> PROBLEM = TEXT.as(Problems::named, Problem::id);

    static final Codec<BoardProblem> BOARD_PROBLEM =
            TEXT.as(id -> Problems.named(id, Problems.ofBoards()), Problem::id);

    static final Codec<Suspect> SUSPECT = Records.of(
            Suspect::new,
            TEXT.of(Suspect::id),
            Codecs.choice(Suspect.Explains.values()).of(Suspect::explains),
            BOOLEAN.of(Suspect::cause));

    private ContestCodecs() {}
}
