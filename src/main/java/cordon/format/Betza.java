package cordon.format;

import cordon.game.MovePattern;
import cordon.game.MovePattern.Offset;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Move patterns in a part of Betza's notation, such as {@code fsW}, {@code WD} or {@code R3}.
 *
 * <p>A group is directions, an atom and a range. {@code f} is up the board, and {@code b l r s v} are back, left,
 * right, sideways and vertical. Before an atom that is not orthogonal, two directions at right angles name one move,
 * the longer leg first. A number repeats the atom up to so many times in a line, and 0 without limit. {@code 0} alone
 * is no move.
 */
public final class Betza {
    private static final String LEAPERS = "WFDNAHCZG";
    private static final String LONG_LEGS = "112223333";
    private static final String SHORT_LEGS = "010120123";
    private static final String DIRECTIONS = "fblrsv";
    private static final String NO_MOVES = "0";

    private Betza() {}

    /** Reads a pattern, or refuses it with the place of the fault. */
    public static MovePattern read(String notation) {
        String text = notation.trim().equals(NO_MOVES) ? "" : notation;
        List<Offset> offsets = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            if (text.charAt(at) == ' ') {
                at++;
                continue;
            }
            int start = at;
            while (at < text.length() && DIRECTIONS.indexOf(text.charAt(at)) >= 0) {
                at++;
            }
            String directions = text.substring(start, at);
            if (at == text.length()) {
                throw new Refusal(Message.of("betza.noAtom", directions));
            }
            char atom = text.charAt(at++);
            String leapers = leapersOf(atom);
            if (leapers.isEmpty()) {
                throw new Refusal(Message.of("betza.badLetter", at, String.valueOf(atom)));
            }
            int digitsFrom = at;
            int range = 0;
            for (; at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9'; at++) {
                range = Math.min(MovePattern.UNLIMITED, range * 10 + text.charAt(at) - '0');
            }
            if (range == 0) {
                range = at > digitsFrom || "RBQ".indexOf(atom) >= 0 ? MovePattern.UNLIMITED : 1;
            }
            for (int i = 0; i < leapers.length(); i++) {
                for (Offset offset : moves(LEAPERS.indexOf(leapers.charAt(i)), range)) {
                    if (directions.isEmpty() || selects(directions, offset)) {
                        offsets.add(offset);
                    }
                }
            }
        }
        return new MovePattern(offsets);
    }

    private static String leapersOf(char atom) {
        return switch (atom) {
            case 'R' -> "W";
            case 'B' -> "F";
            case 'K', 'Q' -> "WF";
            default -> LEAPERS.indexOf(atom) >= 0 ? String.valueOf(atom) : "";
        };
    }

    /** Every move of a leaper, in reading order. */
    private static List<Offset> moves(int leaper, int range) {
        List<Offset> moves = new ArrayList<>();
        for (int down = -3; down <= 3; down++) {
            for (int right = -3; right <= 3; right++) {
                if (Math.max(Math.abs(down), Math.abs(right)) == LONG_LEGS.charAt(leaper) - '0'
                        && Math.min(Math.abs(down), Math.abs(right)) == SHORT_LEGS.charAt(leaper) - '0') {
                    moves.add(new Offset(down, right, range));
                }
            }
        }
        return moves;
    }

    private static boolean selects(String directions, Offset offset) {
        boolean oblique = offset.down() != 0 && offset.right() != 0;
        for (int i = 0; i < directions.length(); i++) {
            char first = directions.charAt(i);
            boolean fits = heads(first, offset);
            if (oblique && i + 1 < directions.length() && isVertical(first) != isVertical(directions.charAt(i + 1))) {
                int lean = Math.abs(offset.down()) - Math.abs(offset.right());
                fits &= heads(directions.charAt(++i), offset) && (isVertical(first) ? lean >= 0 : lean <= 0);
            }
            if (fits) {
                return true;
            }
        }
        return false;
    }

    private static boolean isVertical(char direction) {
        return direction == 'f' || direction == 'b' || direction == 'v';
    }

    private static boolean heads(char direction, Offset offset) {
        int leg = isVertical(direction) ? offset.down() : offset.right();
        return switch (direction) {
            case 'f', 'l' -> leg < 0;
            case 'b', 'r' -> leg > 0;
            default -> leg != 0;
        };
    }

    public static String write(MovePattern pattern) {
        StringBuilder text = new StringBuilder();
        for (int leaper = 0; leaper < LEAPERS.length(); leaper++) {
            Set<Integer> ranges = new LinkedHashSet<>();
            for (Offset offset : pattern.offsets()) {
                ranges.add(offset.range());
            }
            for (int range : ranges) {
                List<Offset> all = moves(leaper, range);
                List<Offset> chosen = new ArrayList<>(all);
                chosen.retainAll(pattern.offsets());
                for (String directions : directions(all, chosen)) {
                    text.append(directions).append(atom(leaper, range));
                }
            }
        }
        return text.length() == 0 ? NO_MOVES : text.toString();
    }

    /** The directions of each group that it takes to name the chosen moves of one leaper. */
    private static List<String> directions(List<Offset> all, List<Offset> chosen) {
        if (chosen.size() == all.size()) {
            return List.of("");
        }
        List<String> groups = new ArrayList<>();
        List<Offset> left = new ArrayList<>(chosen);
        for (char direction : "vfbslr".toCharArray()) {
            List<Offset> half = new ArrayList<>(all);
            half.removeIf(offset -> !heads(direction, offset));
            if (left.containsAll(half)) {
                left.removeAll(half);
                groups.add(String.valueOf(direction));
            }
        }
        for (Offset offset : left) {
            String vertical = offset.down() < 0 ? "f" : "b";
            String sideways = offset.right() < 0 ? "l" : "r";
            groups.add(Math.abs(offset.down()) >= Math.abs(offset.right()) ? vertical + sideways : sideways + vertical);
        }
        boolean orthogonal = all.get(0).right() == 0;
        return orthogonal && !groups.isEmpty() ? List.of(String.join("", groups)) : groups;
    }

    private static String atom(int leaper, int range) {
        if (range == 1) {
            return LEAPERS.substring(leaper, leaper + 1);
        }
        String limit = range == MovePattern.UNLIMITED ? "" : String.valueOf(range);
        return leaper < 2 ? "RB".charAt(leaper) + limit : LEAPERS.charAt(leaper) + (limit.isEmpty() ? "0" : limit);
    }
}
