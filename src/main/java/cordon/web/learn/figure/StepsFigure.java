package cordon.web.learn.figure;

import cordon.analysis.steps.Work;
import cordon.app.learn.LearnSession;
import cordon.app.learn.Lesson;
import cordon.app.learn.steps.Frame;
import cordon.app.learn.steps.Slide;
import cordon.app.learn.steps.Walkthrough;
import cordon.game.Arena;
import cordon.game.Grid;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.web.learn.text.Listing;
import java.util.ArrayList;
import java.util.List;

/** One step of an algorithm: its small boards, its pseudocode and its reason. */
public final class StepsFigure {
    private final LearnSession session;
    private final StepControls controls;
    private final Listing listing = new Listing(El.id("step-code"));
    private final List<ShelfView> shelves = new ArrayList<>();

    /** The step whose marked neighbour was last scrolled to. */
    private int revealed;

    public StepsFigure(LearnSession session) {
        this.session = session;
        controls = new StepControls(session);
        for (String id : List.of("step-waiting", "step-focus", "step-near", "step-far")) {
            shelves.add(new ShelfView(id, position -> session.cursor().goToSettling(position)));
        }
    }

    /** Until the steps of a changed board have come, the last ones stay in their place. */
    public void render() {
        Slide slide = session.cursor().slide();
        Walkthrough walk = session.cursor().walk();
        if (slide == null || walk == null) {
            return;
        }
        controls.render();
        El.id("step-why").text(slide.sentence());
        El.id("steps").attribute("style", tileShape(session.board().board().arena()));
        listing.show(slide.listing(), slide.running());
        Frame frame = slide.frame();
        shelves.get(0).show(frame.waiting());
        shelves.get(1).show(frame.focus());
        El.id("step-mover").text(frame.turn());
        shelves.get(2).show(frame.neighbours().get(0));
        shelves.get(3).show(frame.neighbours().size() > 1 ? frame.neighbours().get(1) : null);
        if (session.lesson() == Lesson.RELAX) {
            showWork("work-relax", walk.recording().trace().work());
            showWork("work-queue", walk.recording().byQueue());
        }
    }

    public void paint() {
        for (ShelfView shelf : shelves) {
            shelf.paint();
        }
        if (session.cursor().step() != revealed) {
            revealed = session.cursor().step();
            shelves.get(2).revealIn(El.id("neighbours"));
        }
    }

    /** Tiles keep their area as a grid gets wide or tall, and grow for an arena with many cells. */
    private static String tileShape(Arena arena) {
        double shape = arena instanceof Grid grid ? (double) grid.columns() / grid.rows() : 1;
        int wide = (int) (100 * Math.max(0.6, Math.min(1.5, Math.sqrt(shape))));
        return "--wide:" + wide + ";--zoom:" + (arena instanceof Grid && arena.size() <= 30 ? 100 : 135);
    }

    private static void showWork(String row, Work work) {
        List<El> cells = El.id(row).all("td");
        cells.get(0).text(Message.of("learn.number", work.taken()));
        cells.get(1).text(Message.of("learn.number", work.moves()));
        cells.get(2).text(Message.of("learn.number", work.corrected()));
    }
}
