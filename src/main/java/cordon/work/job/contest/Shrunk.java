package cordon.work.job.contest;

import java.util.List;

/**
 * The next input to try on a program that failed a case.
 *
 * @param smaller its cases but for the failing one, as the problem writes each
 * @param recognised whether the input is taken for its problem's without being told
 */
public record Shrunk(String input, List<String> smaller, boolean recognised) {}
