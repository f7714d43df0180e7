package cordon.web.contest;

import cordon.app.contest.TestMaker;
import cordon.text.Refusal;
import cordon.web.dom.Browser;
import cordon.web.dom.El;
import cordon.web.dom.Frames;
import cordon.work.Workers;
import org.teavm.jso.typedarrays.Int8Array;

/** The seed, and the button that downloads its suite of tests. */
final class TestMakerView {
    private final TestMaker maker;
    private final El seed = El.id("contest-seed");
    private final El make = El.id("contest-make");

    TestMakerView(Workers workers) {
        maker = new TestMaker(workers, Frames::request);
        make.onClick(this::make);
        El.id("contest-make-cancel").onClick(() -> {
            maker.cancel();
            make.focus();
        });
    }

    private void make() {
        if (!maker.busy()) {
            int number = Math.max(0, seed.number());
            seed.value(String.valueOf(number));
            maker.make(number, (name, zip) -> Browser.download(name, "application/zip", Int8Array.fromJavaArray(zip)));
        }
    }

    void render() {
        Refusal failure = maker.failure();
        make.enabled(!maker.busy());
        El.id("contest-making").shown(maker.busy());
        El.id("contest-make-failure").textOrHide(failure == null ? null : failure.reason());
    }
}
