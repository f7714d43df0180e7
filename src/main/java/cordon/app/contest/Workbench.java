package cordon.app.contest;

import cordon.app.Storage;
import cordon.app.contest.Papers.Pair;
import cordon.contest.Finding;
import cordon.contest.Mistake;
import cordon.contest.Report;
import cordon.format.Problem;
import cordon.format.ResultsFile;
import cordon.text.Refusal;
import cordon.work.Memory;
import cordon.work.OpenInputJob;
import cordon.work.Pool;
import cordon.work.ShrinkJob;
import org.jspecify.annotations.Nullable;

/**
 * Takes the contestant's texts through reading, solving and comparing, again from the first step that an edit affects.
 */
public final class Workbench {
    private final Pool pool;
    private final long unaskedBytes;
    private final Papers papers;
    private final Errand reading;

    /** Solving, then comparing, then perhaps shrinking. */
    private final Errand working;

    private @Nullable Problem format;
    private @Nullable Listing listing;

    /**
     * Starts on the texts that were saved.
     *
     * @param unaskedBytes solving that may take more memory than this waits for {@link #resume}
     * @param changed hears when a worker has changed what there is to show
     */
    public Workbench(Pool pool, Storage storage, long unaskedBytes, Runnable changed) {
        this.pool = pool;
        this.unaskedBytes = unaskedBytes;
        papers = new Papers(storage);
        reading = new Errand(changed);
        working = new Errand(changed);
        read();
    }

    public Papers papers() {
        return papers;
    }

    /** The format that the user insists on, or null to have it recognised. */
    public @Nullable Problem format() {
        return format;
    }

    /** The input's cases, or null while it is empty, unread or refused. */
    public @Nullable Listing listing() {
        return listing;
    }

    /** What is wrong with the input. */
    public @Nullable Refusal fault() {
        return reading.refusal();
    }

    /** Why the work on a sound input failed. */
    public @Nullable Refusal failure() {
        return working.refusal();
    }

    public boolean busy() {
        return reading.busy() || working.busy();
    }

    /** Whether there is work left that only {@link #resume} will start. */
    public boolean paused() {
        if (listing == null) {
            return !busy() && fault() == null && !papers.current().input().isEmpty();
        }
        return !busy() && (!listing.answers().complete() || (hasOutput(listing.answers()) && listing.report() == null));
    }

    /** The memory that solving may take, if that is more than should be taken unasked, or else 0. */
    public long bytesToAskFor() {
        long bytes =
                listing == null ? 0 : Math.min(Memory.LIMIT, listing.answers().bytes(pool.width()));
        return bytes > unaskedBytes ? bytes : 0;
    }

    public void setFormat(@Nullable Problem chosen) {
        format = chosen;
        read();
    }

    public void editInput(String text) {
        papers.edit(new Pair(text, papers.current().output(), false));
        read();
    }

    public void editOutput(String text) {
        if (text.startsWith(ResultsFile.SIGNATURE)) {
            loadInput(text);
        } else {
            papers.edit(withOutput(text));
            recompare();
        }
    }

    /** Takes a file as the input. */
    public void loadInput(String text) {
        load(new Pair(text, papers.current().output(), false));
    }

    /** Takes a file as the output. A results file is welcome here too, and becomes the input. */
    public void loadOutput(String text) {
        if (text.startsWith(ResultsFile.SIGNATURE)) {
            loadInput(text);
        } else {
            papers.replace(withOutput(text));
            recompare();
        }
    }

    public void load(Pair pair) {
        papers.replace(pair);
        format = pair.shrunk() ? null : format;
        read();
    }

    public void goBack() {
        papers.goBack();
        read();
    }

    /** Replaces the input with smaller variants of a P9169 case. */
    public void shrink(int index) {
        if (listing != null && listing.answers() instanceof BoardAnswers answers) {
            Finding finding = listing.finding();
            Mistake suspect = finding == null || finding.mistakes().isEmpty()
                    ? null
                    : finding.mistakes().get(0);
            ShrinkJob job = new ShrinkJob(
                    answers.board(index), answers.place(index).run().input().test(), suspect);
            working.<String>start(
                    reply -> pool.submit(job, answers.comparisonBytes(), reply),
                    text -> load(new Pair(text, "", true)));
        }
    }

    /** Stops the work, and keeps the answers so far. */
    public void cancel() {
        reading.cancel();
        working.cancel();
    }

    /** Goes on from the first step that is not done. */
    public void resume() {
        Listing cases = listing;
        if (cases == null) {
            read();
            return;
        }
        Answers answers = cases.answers();
        if (!answers.complete()) {
            working.<Answers>start(reply -> answers.solve(pool, reply), solved -> {
                cases.refresh();
                resume();
            });
        } else if (hasOutput(answers)) {
            Pair texts = papers.current();
            working.<Report>start(reply -> answers.compare(pool, texts.input(), texts.output(), reply), cases::adopt);
        }
    }

    private Pair withOutput(String text) {
        return new Pair(papers.current().input(), text, papers.current().shrunk());
    }

    private boolean hasOutput(Answers answers) {
        return answers.isSuite() || !papers.current().output().trim().isEmpty();
    }

    private void read() {
        cancel();
        listing = null;
        OpenInputJob job = new OpenInputJob(format, papers.current().input());
        if (!job.text().isEmpty()) {
            reading.<OpenInputJob.Result>start(reply -> pool.submit(job, job.bytes(), reply), this::opened);
        }
    }

    private void opened(OpenInputJob.Result input) {
        listing = new Listing(Answers.of(input));
        if (bytesToAskFor() == 0) {
            resume();
        }
    }

    private void recompare() {
        if (listing != null && listing.answers().complete()) {
            working.cancel();
            listing.adopt(null);
            resume();
        }
    }
}
