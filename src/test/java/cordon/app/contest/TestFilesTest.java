package cordon.app.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class TestFilesTest {
    private static String sorted(String inView, String... paths) {
        TestFiles files = TestFiles.of(List.of(paths), inView, false);
        return files.tests().stream()
                        .map(test -> test.input() + "+" + test.output())
                        .toList() + " " + files.unused();
    }

    @Test
    void anOutputGoesWithTheInputOfItsName() {
        assertEquals("[zu.in+zu.out] [zu1.ans]", sorted("", "zu.in", "zu.out", "zu1.ans"));
        assertEquals("[zu1.in+zu.out] [zu1.ans]", sorted("", "zu1.ans", "zu1.in", "zu.out"));
        assertEquals("[zu2.in+] [zu1.ans]", sorted("", "zu2.in", "zu1.ans"));
    }

    @Test
    void aFolderIsSortedIntoTestsInTheirOrder() {
        assertEquals(
                "[t/2.in+t/2.out, t/10.in+t/10.out] [t/3.in]",
                sorted("", "t/10.in", "t/10.out", "t/2.in", "t/2.out", "t/3.in", "t/zu.cpp"));
        assertEquals(
                "[in/a.txt+out/a.txt, in/b.txt+out/b.txt] []",
                sorted("", "in/a.txt", "in/b.txt", "out/b.txt", "out/a.txt"));
        assertEquals("[input1.txt+output1.txt] []", sorted("", "output1.txt", "input1.txt"));
        assertEquals("[1.in+, 2.in+] []", sorted("", "1.in", "2.in"));
    }

    @Test
    void outputsAloneGoByTheInputInViewAndAreNeverGuessed() {
        assertEquals("[+b.out] [a.out]", sorted("b.in", "a.out", "b.out"));
        assertEquals("[] [a.out, b.out]", sorted("", "a.out", "b.out"));
        assertEquals("[graphs.g6+] []", sorted("", "graphs.g6"));
    }
}
