package cordon.format.graph;

import cordon.format.graph.code.GraphList;
import cordon.format.scan.Characters;
import cordon.format.scan.Notes;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.List;

/** Knows the forms that Cordon does not read, so that their rows are never taken for something else. */
final class ForeignForms implements GraphForm {
    /** A name, and a mark of the form in lower case. */
    private static final List<List<String>> MARKS = List.of(
            List.of("Pajek", "*vertices"),
            List.of("Matrix Market", "%%matrixmarket"),
            List.of("GEXF", "<gexf"),
            List.of("node-link JSON", "\"nodes\":"),
            List.of("node-link JSON", "'nodes':"),
            List.of("planar_code", ">>planar_code"),
            List.of("GRAPE", "isgraph:="),
            List.of("Magma", ":= graph<"),
            List.of("Magma", ":= digraph<"),
            List.of("TSPLIB", "edge_data_section"));

    private static final int TELLING_LENGTH = 2000;

    @Override
    public boolean marks(String head) {
        return !name(head).isEmpty();
    }

    @Override
    public void read(String text, Notes notes, GraphList into) {
        throw new Refusal(Message.of("format.graph.foreign", name(text)));
    }

    private static String name(String text) {
        String start = Characters.lower(text.substring(0, Math.min(text.length(), TELLING_LENGTH)));
        for (List<String> form : MARKS) {
            if (start.contains(form.get(1))) {
                return form.get(0);
            }
        }
        String opening = start.substring(0, Math.max(0, start.indexOf('{')));
        boolean dot = opening.contains("graph ") && !opening.contains("=") && !opening.contains(":");
        return dot && (start.contains("--") || start.contains("->")) ? "DOT" : "";
    }
}
