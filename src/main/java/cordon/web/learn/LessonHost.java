package cordon.web.learn;

import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.tab.TabHost;
import cordon.work.Workers;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The page, as one lesson sees it: it is in view only while its tab shows that lesson. */
record LessonHost(TabHost page, BooleanSupplier shown) implements TabHost {
    @Override
    public Workers workers() {
        return page.workers();
    }

    @Override
    public void remark(Message message) {
        page.remark(message);
    }

    @Override
    public void warn(Message message) {
        page.warn(message);
    }

    @Override
    public void visit(String link, Consumer<Optional<Refusal>> done) {
        page.visit(link, done);
    }

    @Override
    public boolean inView() {
        return page.inView() && shown.getAsBoolean();
    }
}
