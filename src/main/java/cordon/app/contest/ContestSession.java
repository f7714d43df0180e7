package cordon.app.contest;

import cordon.app.RunningWork;
import cordon.app.Storage;
import cordon.app.contest.ContestTexts.Pair;
import cordon.contest.compare.Comparison;
import cordon.contest.compare.Findings;
import cordon.contest.compare.Suspect;
import cordon.format.output.Results;
import cordon.problem.Problem;
import cordon.solve.limit.Memory;
import cordon.text.Refusal;
import cordon.work.Workers;
import cordon.work.job.contest.CompareJob;
import cordon.work.job.contest.OpenInputJob;
import cordon.work.job.contest.OpenedInput;
import cordon.work.job.contest.ShrinkJob;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the contestant's texts through reading, solving and comparing, again from the first step that an edit affects.
 */
public final class ContestSession {
    private final Workers workers;
    private final long unaskedBytes;
    private final ContestTexts texts;
    private final RunningWork reading;

    /** Solving, then comparing, then perhaps shrinking. */
    private final RunningWork working;

    private @Nullable Problem<?> format;
    private @Nullable Listing listing;

    /**
     * Starts on the texts that were saved.
     *
     * @param unaskedBytes solving that may take more memory than this waits for {@link #resume}
     * @param changed hears when a worker has changed what there is to show
     */
    public ContestSession(Workers workers, Storage storage, long unaskedBytes, Runnable changed) {
        this.workers = workers;
        this.unaskedBytes = unaskedBytes;
        texts = new ContestTexts(storage);
        reading = new RunningWork(changed);
        working = new RunningWork(changed);
        read();
    }

    public ContestTexts texts() {
        return texts;
    }

    /** The format that the user insists on, or null to have it recognised. */
    public @Nullable Problem<?> format() {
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
            return !busy() && fault() == null && !texts.current().input().isEmpty();
        }
        return !busy()
                && (!listing.answers().complete() || (hasOutput(listing.answers()) && listing.comparison() == null));
    }

    /** The memory that solving may take, if that is more than should be taken unasked, or else 0. */
    public long bytesToAskFor() {
        long bytes = listing == null
                ? 0
                : Math.min(Memory.LIMIT, bytesForAllWorkers(listing.answers().input()));
        return bytes > unaskedBytes ? bytes : 0;
    }

    private long bytesForAllWorkers(OpenedInput input) {
        return input.memory().most() * Math.min(workers.width(), input.cases().size());
    }

    public void setFormat(@Nullable Problem<?> chosen) {
        format = chosen;
        read();
    }

    public void editInput(String text) {
        texts.edit(new Pair(text, texts.current().output(), false));
        read();
    }

    public void editOutput(String text) {
        if (text.startsWith(Results.SIGNATURE)) {
            loadInput(text);
        } else {
            texts.edit(withOutput(text));
            recompare();
        }
    }

    /** Takes a file as the input. */
    public void loadInput(String text) {
        load(new Pair(text, texts.current().output(), false));
    }

    /** Takes a file as the output. A results file is welcome here too, and becomes the input. */
    public void loadOutput(String text) {
        if (text.startsWith(Results.SIGNATURE)) {
            loadInput(text);
        } else {
            texts.replace(withOutput(text));
            recompare();
        }
    }

    public void load(Pair pair) {
        texts.replace(pair);
        format = pair.shrunk() ? null : format;
        read();
    }

    public void goBack() {
        texts.goBack();
        read();
    }

    /** Replaces the input with smaller variants of the case that an answer belongs to. */
    public void shrink(int index) {
        if (listing != null) {
            Answers answers = listing.answers();
            Findings findings = listing.findings();
            Suspect suspect = findings == null || findings.suspects().isEmpty()
                    ? null
                    : findings.suspects().get(0);
            ShrinkJob job = new ShrinkJob(answers.problem(), answers.caseOf(index), suspect);
            working.<String>start(
                    reply -> workers.submit(job, answers.input().bytesToDiagnose(), reply),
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
            working.<List<String>>start(reply -> answers.solve(workers, reply), solved -> {
                cases.refresh();
                resume();
            });
        } else if (hasOutput(answers)) {
            Pair pair = texts.current();
            CompareJob job = new CompareJob(answers.problem(), pair.input(), pair.output(), answers.lines());
            working.<Comparison>start(
                    reply -> workers.submit(job, answers.input().bytesToDiagnose(), reply), cases::adopt);
        }
    }

    private Pair withOutput(String text) {
        return new Pair(texts.current().input(), text, texts.current().shrunk());
    }

    private boolean hasOutput(Answers answers) {
        return answers.isSuite() || !texts.current().output().trim().isEmpty();
    }

    private void read() {
        cancel();
        listing = null;
        OpenInputJob job = new OpenInputJob(format, texts.current().input());
        if (!job.text().isEmpty()) {
            reading.<OpenedInput>start(reply -> workers.submit(job, job.bytes(), reply), this::opened);
        }
    }

    private void opened(OpenedInput input) {
        listing = new Listing(new Answers(input));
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
