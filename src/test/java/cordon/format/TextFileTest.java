package cordon.format;

import static cordon.format.Texts.refusal;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    static String decode(byte[] file) {
        return TextFile.decode(file, (bytes, encoding) -> {
            try {
                return Charset.forName(encoding)
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes))
                        .toString();
            } catch (CharacterCodingException invalid) {
                return null;
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "GBK"})
    void theEncodingIsWorkedOut(String encoding) {
        for (String text : new String[] {"2 2\r\nOO\r\nX.", "第一组样例的输入\n2 2\nOO\nX.", "２\u3000２\nＯＯ\nＸ．"}) {
            assertEquals(text, decode(text.getBytes(Charset.forName(encoding))));
        }
    }

    @Test
    void aWesternTitleDoesNotSpoilAFile() {
        assertEquals("Café\n2 2", decode("Café\n2 2".getBytes(Charset.forName("windows-1252"))));
    }

    @Test
    void binaryAndHugeFilesAreRefused() {
        assertEquals("format.file.binary", refusal(() -> decode(new byte[] {-119, 'P', 'N', 'G', 0, 0, -1, -1})));
        assertEquals("format.file.large", refusal(() -> decode(new byte[(64 << 20) + 1])));
    }
}
