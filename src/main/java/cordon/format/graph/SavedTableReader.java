package cordon.format.graph;

import cordon.format.Lines;
import cordon.format.graph.code.GraphList;
import cordon.format.link.Values;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.format.scan.Scans;
import java.util.List;

/** Reads the graphs back from a table of results that Cordon saved as CSV, also after a spreadsheet has saved it again. */
final class SavedTableReader implements GraphForm {
    private static final List<String> FIRST_COLUMNS = List.of("code", "order", "size");
    private static final int LONGEST_HEADER = 200;

    @Override
    public boolean marks(String head) {
        List<String> header = cells(head.substring(0, Math.min(LONGEST_HEADER, Lines.end(head, 0))));
        return header.size() > FIRST_COLUMNS.size()
                && header.subList(0, FIRST_COLUMNS.size()).equals(FIRST_COLUMNS);
    }

    @Override
    public void read(String text, Notes notes, GraphList into) {
        for (int at = Scans.nextLine(text, 0), line = 2; at < text.length(); at = Scans.nextLine(text, at), line++) {
            String code = cells(text.substring(at, Lines.end(text, at))).get(0);
            if (!code.isEmpty()) {
                CodeReader.add(List.of(code), line, into);
            }
        }
    }

    /** No code has a quote or a separator in it. */
    private static List<String> cells(String line) {
        return Values.split(
                Characters.plain(line)
                        .replace("\"", "")
                        .replace("'", "")
                        .replace(';', ',')
                        .replace('\t', ','),
                ',');
    }
}
