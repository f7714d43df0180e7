package cordon.format.link;

import java.util.List;
import java.util.Random;

/** Links with every kind of field, and seeded damage to them. */
public final class Links {
    private static final List<String> SOUND = List.of(
            "v=1&game=pawn&moves=0-1.7-6&at=1&size=3x3&board=O1w-2O-1X1",
            "v=1&play=runner&goal=draw&title=%E9%92%B3a&game=chase&starts=guards&size=2x4&board=X3-1w1O",
            "v=1&game=cops&count=3&runner-moves=fsWR2&undecided=draw&runner-goal=1.2&stacked=0&wrap=1&size=2x3&board=O1O-2X",
            "v=1&game=hare&vertices=4&first=0&edges=0-1.1-2&one-way=2-3&places=0-0.n15-0.9-9.20-n3&runner=3&guards=0.1&count=2&arena=graph");

    private static final String MARKS = "0123456789-.&=%xwXO9WDfR";

    private Links() {}

    public static String mangled(Random random) {
        StringBuilder link = new StringBuilder(SOUND.get(random.nextInt(SOUND.size())));
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(link.length());
            char mark = MARKS.charAt(random.nextInt(MARKS.length()));
            switch (random.nextInt(4)) {
                case 0 -> link.deleteCharAt(at);
                case 1 -> link.insert(at, mark);
                case 2 -> link.insert(at, link.substring(at, Math.min(link.length(), at + random.nextInt(12))));
                default -> link.setCharAt(at, mark);
            }
        }
        return link.toString();
    }
}
