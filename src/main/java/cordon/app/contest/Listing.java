package cordon.app.contest;

import cordon.contest.Finding;
import cordon.contest.Group;
import cordon.contest.Report;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Which of an input's cases are in view: all or the wrong ones, of the whole suite or one group, a page at a time. */
public final class Listing {
    public static final int PAGE_SIZE = 24;

    /** Which cases to list once an output has been compared. */
    public enum Filter {
        WRONG,
        ALL
    }

    private final Answers answers;
    private @Nullable Report report;
    private @Nullable Group group;
    private Filter filter = Filter.ALL;

    /** The cases listed, or null for all of them in order. */
    private int @Nullable [] chosen;

    private int cops;

    private boolean[] wrong = new boolean[0];
    private int page;

    Listing(Answers answers) {
        this.answers = answers;
    }

    void adopt(@Nullable Report compared) {
        report = compared;
        wrong = new boolean[compared == null ? 0 : answers.count()];
        for (int index :
                compared == null ? List.<Integer>of() : compared.whole().wrong()) {
            wrong[index] = true;
        }
        choose(null);
    }

    public Answers answers() {
        return answers;
    }

    public @Nullable Report report() {
        return report;
    }

    /** The group in view, or null for the whole input. */
    public @Nullable Group group() {
        return group;
    }

    /** What is wrong in the group in view, or null until an output has been compared. */
    public @Nullable Finding finding() {
        return report == null ? null : report.finding(group);
    }

    public Filter filter() {
        return filter;
    }

    /** Turns to a group, or the whole input, and to its wrong cases if it has any. */
    public void choose(@Nullable Group wanted) {
        group = wanted;
        Finding finding = finding();
        show(finding == null || finding.wrong().isEmpty() ? Filter.ALL : Filter.WRONG);
    }

    public void show(Filter wanted) {
        Finding finding = finding();
        filter = wanted;
        page = 0;
        cops = 0;
        chosen = null;
        if (wanted == Filter.WRONG && finding != null) {
            chosen = new int[finding.wrong().size()];
            for (int i = 0; i < chosen.length; i++) {
                chosen[i] = finding.wrong().get(i);
            }
        } else if (group != null && answers instanceof BoardAnswers boards) {
            chosen = where(index -> Group.of(boards.place(index).run().input().test()) == group);
        }
    }

    /** The cop number of the graphs in view, or 0 for any. */
    public int cops() {
        return cops;
    }

    /** Lists the graphs answered so far that have a cop number, or all of them for 0. */
    public void narrow(int wanted) {
        show(Filter.ALL);
        if (wanted > 0 && answers instanceof CopAnswers graphs) {
            cops = wanted;
            chosen = where(index -> graphs.cops(index) == wanted);
        }
    }

    /** Takes in the graphs that have been answered since the list was narrowed. */
    void refresh() {
        if (cops > 0) {
            int kept = page;
            narrow(cops);
            turnTo(kept);
        }
    }

    private int[] where(IntPredicate test) {
        int[] found = new int[answers.answered()];
        int count = 0;
        for (int index = 0; index < found.length; index++) {
            if (test.test(index)) {
                found[count++] = index;
            }
        }
        return Arrays.copyOf(found, count);
    }

    public boolean isWrong(int index) {
        return index < wrong.length && wrong[index];
    }

    /** The page in view, from 0. */
    public int page() {
        return page;
    }

    public int pages() {
        return Math.max(1, (size() + PAGE_SIZE - 1) / PAGE_SIZE);
    }

    public void turnTo(int wanted) {
        page = Math.max(0, Math.min(pages() - 1, wanted));
    }

    /** How many cases are on the page. */
    public int rows() {
        return Math.min(PAGE_SIZE, size() - page * PAGE_SIZE);
    }

    /** The case in a row of the page. */
    public int caseAt(int row) {
        int position = page * PAGE_SIZE + row;
        return chosen == null ? position : chosen[position];
    }

    private int size() {
        return chosen == null ? answers.count() : chosen.length;
    }
}
