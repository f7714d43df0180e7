package cordon.web.tab;

import cordon.text.Message;
import cordon.text.Refusal;
import cordon.work.Workers;
import java.util.Optional;
import java.util.function.Consumer;

/** What the page does for a tab. */
public interface TabHost {
    Workers workers();

    /** Shows a message that fades by itself. */
    void remark(Message message);

    /** Shows a message that stays until it is dismissed. */
    void warn(Message message);

    /** Opens a link in whichever tab it is for, as a new history entry. {@code done} hears why not, if it could not. */
    void visit(String link, Consumer<Optional<Refusal>> done);

    /** Visits a link, and warns if it could not. */
    default void open(String link) {
        visit(link, refusal -> refusal.ifPresent(why -> warn(why.reason())));
    }

    boolean inView();
}
