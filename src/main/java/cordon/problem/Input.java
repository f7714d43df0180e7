package cordon.problem;

import cordon.format.scan.Notes;
import cordon.text.Message;
import java.util.List;
import java.util.function.Function;

/**
 * What a problem's reader found in a text.
 *
 * @param cases at least one
 * @param notes what was assumed, and where the input leaves the judge's bounds
 */
public record Input<C>(List<C> cases, List<Message> notes) {
    /** An input of one case. The reader writes its remarks in the notes that it is given. */
    public static <C> Input<C> single(Function<Notes, C> reader) {
        Notes notes = new Notes();
        return new Input<>(List.of(reader.apply(notes)), notes.list());
    }
}
