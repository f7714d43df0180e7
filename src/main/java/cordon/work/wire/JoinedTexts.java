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
        if (texts instanceof JoinedTexts already) {
            return already;
        }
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

    /** A copy that is joined too, so that it can be sent on without being cut apart. */
    @Override
    public List<String> subList(int from, int end) {
        int start = from == 0 ? 0 : ends[from - 1];
        int[] moved = new int[end - from];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = ends[from + i] - start;
        }
        return new JoinedTexts(joined.substring(start, from == end ? start : ends[end - 1]), moved);
    }
}
