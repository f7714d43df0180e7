package cordon.web;

import cordon.app.board.Mode;
import cordon.web.board.BoardTab;
import cordon.web.contest.ContestTab;
import cordon.web.dom.Browser;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.web.dom.LocalStorage;
import cordon.web.token.TokenTab;
import cordon.web.worker.BrowserWorkers;
import cordon.work.FileBatch;
import cordon.work.Pool;
import java.util.List;
import org.teavm.jso.browser.Window;

/** The page's entry point: it builds the tabs and the frame around them, and draws them. */
public final class PageMain {
    /** How long a redraw may wait for a worker, so that an edit and its verdict appear together. */
    private static final double LONGEST_WAIT_MILLIS = 30;

    /** The first drawing is costly, and so is worth doing only once. */
    private static final double FIRST_WAIT_MILLIS = 200;

    /** Leaves the cores to the opening board first. */
    private static final int WARM_UP_DELAY_MILLIS = 400;

    private final Pool pool = BrowserWorkers.pool();
    private final Notices notices = new Notices();
    private final Router router = new Router(notices);
    private double waitingSince = -1;
    private boolean drawn;

    private PageMain() {}

    public static void main(String[] args) {
        new PageMain().start();
    }

    private void start() {
        Offline.watch(notices);
        Shell shell = new Shell(
                pool,
                router,
                notices,
                new Solvers(
                        notices, wasm -> Window.setTimeout(() -> Offline.prepare(wasm, notices), WARM_UP_DELAY_MILLIS)),
                new ShareDialog());
        BoardTab board = new BoardTab(shell);
        TabSlot<TokenTab> token = new TabSlot<>("token", () -> new TokenTab(shell));
        TabSlot<ContestTab> contest = new TabSlot<>(
                "contest",
                () -> new ContestTab(
                        shell,
                        study -> board.show(study, Mode.ANALYSE),
                        sketch -> token.get().show(sketch)));
        router.start(List.of(new TabSlot<>(board.id(), () -> board), contest, token));
        board.start();
        new Language(new LocalStorage());
        ScriptApi.install(pool);
        Window.setTimeout(() -> FileBatch.warmUp(pool), WARM_UP_DELAY_MILLIS);

        El.id("share")
                .onClick(() ->
                        shell.share().open(router.fragment(), router.active().shareHint()));
        El.id("help").onClick(new Dialog("help-dialog")::open);
        El.id("help-download").shown(Offline.isSite());
        Frames.drive(router::sync, this::render);
        Frames.request();
    }

    private void render() {
        if (pool.expectsReply() || router.active().expectsReply()) {
            waitingSince = waitingSince < 0 ? Browser.now() : waitingSince;
            if (Browser.now() - waitingSince < (drawn ? LONGEST_WAIT_MILLIS : FIRST_WAIT_MILLIS)) {
                Frames.request();
                return;
            }
        }
        waitingSince = -1;
        drawn = true;
        El.root().flag("data-ready", true);
        router.render();
        notices.render();
    }
}
