package cordon.work;

import cordon.format.BoardFormat;
import cordon.game.Board;
import cordon.game.Value;
import cordon.solve.Census;
import cordon.solve.Method;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Solves a file's boards and gives the results all at once. For a contest file the messages would cost more than the
 * solving, so a short file goes whole to several workers, which each read it and take a share. Any other is read once
 * and handed out as a {@link Batch}.
 */
public final class FileBatch<R> {
    private static final int LONGEST_SHORT_FILE = 4096;

    /** About two boards of contest size. */
    private static final int CHARACTERS_PER_SHARE = 250;

    private static final int WARM_UP_ROUNDS = 8;

    private final Pool pool;
    private final ReadJob file;
    private final Function<List<Board>, Job<List<R>>> job;
    private final Reply<List<R>> reply;
    private final List<Ticket> tickets = new ArrayList<>();
    private final List<List<R>> shares = new ArrayList<>();
    private int sharesDone;

    private FileBatch(Pool pool, ReadJob file, Function<List<Board>, Job<List<R>>> job, Reply<List<R>> reply) {
        this.pool = pool;
        this.file = file;
        this.job = job;
        this.reply = reply;
    }

    public static void verdicts(Pool pool, BoardFormat format, String text, Reply<List<Value>> reply) {
        new FileBatch<>(pool, new ReadJob(format, text, Method.BITS, false), VerdictsJob::new, reply).start();
    }

    public static void censuses(Pool pool, BoardFormat format, String text, Method method, Reply<List<Census>> reply) {
        ReadJob file = new ReadJob(format, text, method, true);
        new FileBatch<>(pool, file, boards -> new CensusesJob(boards, method), reply).start();
    }

    /**
     * Solves one open board a few times and drops the results, so that workers are up and the browser has optimised
     * both kernels before anyone waits for them.
     */
    public static void warmUp(Pool pool) {
        Board board = Engine.openBoard(10);
        String text = BoardFormat.P9169.write(Collections.nCopies(4, board));
        censuses(
                pool,
                BoardFormat.P9169,
                BoardFormat.P9169.write(List.of(board, board)),
                Method.BITS,
                Reply.of(censuses -> {}, refusal -> {}));
        for (int i = 0; i < WARM_UP_ROUNDS; i++) {
            verdicts(pool, BoardFormat.P9169, text, Reply.of(values -> {}, refusal -> {}));
        }
    }

    private void start() {
        if (file.text().length() > LONGEST_SHORT_FILE) {
            readThenHandOut();
            return;
        }
        // Starting workers takes longer than a short file's verdicts do.
        boolean cold = !file.wholeTables() && pool.onlyKeeperIsUp();
        int count = cold ? 1 : Math.min(pool.width(), file.text().length() / CHARACTERS_PER_SHARE + 1);
        shares.addAll(Collections.nCopies(count, List.of()));
        for (int i = 0; i < count; i++) {
            int share = i;
            Reply<List<R>> heard = Reply.of(results -> gather(share, results), this::fail);
            ShareJob<R> part = new ShareJob<>(file, share, count, job);
            tickets.add(cold ? pool.submitOnTable(part, Memory.SMALL, heard) : pool.submit(part, Memory.SMALL, heard));
        }
    }

    private void gather(int share, List<R> results) {
        shares.set(share, results);
        if (++sharesDone < shares.size()) {
            return;
        }
        List<R> all = new ArrayList<>();
        for (List<R> part : shares) {
            all.addAll(part);
        }
        if (all.isEmpty()) {
            readThenHandOut();
        } else {
            reply.done().accept(all);
        }
    }

    private void fail(Refusal refusal) {
        for (Ticket ticket : tickets) {
            ticket.cancel();
        }
        reply.failed().accept(refusal);
    }

    private void readThenHandOut() {
        pool.submit(
                file,
                Memory.SMALL,
                Reply.of(read -> Batch.start(pool, read.reading().boards(), read.bytes(), job, reply), reply.failed()));
    }
}
