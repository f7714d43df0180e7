package cordon.work;

import cordon.game.Board;
import cordon.work.wire.Codec;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Reads a short file and solves one share of it: a run of boards with about its part of the work. If the file is more
 * than a moment's work, every share comes back empty.
 *
 * @param job makes the verdicts' or the censuses' job, as the file asks
 */
record ShareJob<R>(ReadJob file, int share, int shares, Function<List<Board>, Job<List<R>>> job)
        implements Job<List<R>> {

    static ShareJob<?> read(In in) {
        ReadJob file = ReadJob.read(in);
        return file.wholeTables()
                ? new ShareJob<>(file, in.number(), in.number(), boards -> new CensusesJob(boards, file.method()))
                : new ShareJob<>(file, in.number(), in.number(), VerdictsJob::new);
    }

    @Override
    public void write(Out out) {
        file.write(out);
        out.number(share).number(shares);
    }

    @Override
    public JobKind kind() {
        return JobKind.SHARE;
    }

    @Override
    public Codec<List<R>> result() {
        return job.apply(List.of()).result();
    }

    @Override
    public List<R> run(Engine engine) {
        ReadJob.Result read = file.run(engine);
        double total = 0;
        for (long bytes : read.bytes()) {
            total += (double) bytes;
        }
        List<Board> boards = new ArrayList<>();
        double before = 0;
        for (int i = 0; i < read.bytes().size() && total <= Memory.SMALL; i++) {
            // Memory stands in for time, and a board belongs to the share that its middle falls in.
            double bytes = read.bytes().get(i).doubleValue();
            if ((int) ((before + bytes / 2) / total * shares) == share) {
                boards.add(read.reading().boards().get(i));
            }
            before += bytes;
        }
        return job.apply(boards).run(engine);
    }
}
