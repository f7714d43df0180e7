package cordon.format.output;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cordon.format.Printout;
import cordon.format.Texts;
import cordon.problem.p9169.PawnFile;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrintoutReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            Red 3/Tie/Black 0                 > Red 3, Tie, Black 0  > ''
            输出 #1/```/Red 3  /Tie/Black 0/``` > Red 3, Tie, Black 0  > ''
            red 3/TIE/Black0                  > Red 3, Tie, Black 0  > spelling
            Ｒｅｄ　３/Draw/Black: 0           > Red 3, Tie, Black 0  > spelling
            Case #1: Red 3/2. Tie/Black 0     > Red 3, Tie, Black 0  > spelling
            Red 3TieBlack 0                   > Red 3, Tie, Black 0  > joined
            Red 3/Tie/Black -1                > Red 3, Tie, Black -1 > ''
            Red 3/-1/Balck 0                  > Red 3, ?, ?          > ''
            17/Red 3/Tie/42/Black 0           > Red 3, Tie, Black 0  > stray
            Red 3/Process exited with code 1  > Red 3                > stray missing
            Red 3/Tie/Tie/Tie                 > Red 3, Tie, Tie      > extra
            ''                                > ''                   > missing
            """)
    void answersAreReadTolerantlyAndWhatTheJudgeRejectsIsTold(String lines, String answers, String faults) {
        Printout printout = PrintoutReader.read(PawnFile.SPELLING, lines.replace("/", "\r\n"), 3);
        assertEquals(
                answers,
                printout.answers().stream()
                        .map(answer -> answer.value() == null ? "?" : PawnFile.SPELLING.write(answer.value()))
                        .collect(Collectors.joining(", ")));
        assertEquals(faults, String.join(" ", Texts.keys(printout.faults())).replace("format.output.", ""));
    }
}
