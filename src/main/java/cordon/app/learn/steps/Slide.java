package cordon.app.learn.steps;

import cordon.text.Message;
import java.util.List;

/**
 * One step as the reader sees it: the boards, a sentence, and the pseudocode.
 *
 * @param running the lines of the listing that the step runs, from 1
 */
public record Slide(Frame frame, Message sentence, Message listing, List<Integer> running) {}
