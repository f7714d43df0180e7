package cordon.app.learn.steps;

import cordon.text.Message;
import java.util.List;

/**
 * The small boards of one step.
 *
 * @param waiting the queue, or the path of a search
 * @param focus the position that is being worked on
 * @param turn who is to move there
 * @param neighbours its successors, its predecessors, or both
 */
public record Frame(Shelf waiting, Shelf focus, Message turn, List<Shelf> neighbours) {}
