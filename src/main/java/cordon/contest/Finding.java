package cordon.contest;

import cordon.contest.compare.Findings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a program on some of its boards.
 *
 * @param wrong the wrong boards' places in the whole input, from 0: smallest first, and those with no answer last
 * @param mistakes all that fit, best first
 * @param parting on the first wrong board, if the best fit is a misread rule and the board is not huge
 *
 * @deprecated kept for programs written against the first release
 */
@Deprecated
public record Finding(
        List<Integer> wrong,
        List<Mistake> mistakes,
        @Nullable Parting parting) {
    static Finding of(Findings findings) {
        List<Mistake> mistakes = findings.suspects().stream()
                .flatMap(suspect ->
                        Stream.of(Mistake.values()).filter(each -> each.id().equals(suspect.id())))
                .toList();
        return new Finding(findings.wrongIndexes(), mistakes, findings.parting());
    }
}
