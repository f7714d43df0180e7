package cordon.work.wire;

import java.util.AbstractList;
import java.util.List;

/** A list of texts that is kept as one string. */
final class JoinedTexts extends AbstractList<String> {
    private final String joined;

    /** For each text, where it ends. */
    private final int[] ends;

    JoinedTexts(String joined, int[] ends) {
        this.joined = joined;
        this.ends = ends;
    }

    static JoinedTexts of(List<String> texts) {
        StringBuilder joined = new StringBuilder();
        int[] ends = new int[texts.size()];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = joined.append(texts.get(i)).length();
        }
        return new JoinedTexts(joined.toString(), ends);
    }

    String joined() {
        return joined;
    }

    int[] ends() {
        return ends;
    }

    @Override
    public String get(int index) {
        return joined.substring(index == 0 ? 0 : ends[index - 1], ends[index]);
    }

    @Override
    public int size() {
        return ends.length;
    }
}
