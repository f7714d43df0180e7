package cordon.problem;

import cordon.text.Message;
import java.util.List;

/** Sorts a problem's answers into a few classes, to count them and to list each class alone. */
public interface Tally {
    /** What each class is called. */
    List<Message> labels();

    /** The place of an answer's class among the labels. */
    int classOf(String answer);
}
