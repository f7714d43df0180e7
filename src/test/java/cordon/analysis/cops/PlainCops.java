package cordon.analysis.cops;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cops and Robber straight from its definition, on lists and sets. It shares nothing with the model or the solvers. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PlainCops(int[][] targets, boolean lazy, int speed) {
    private record State(List<Integer> cops, int robber) {}

    /** The cop number and the capture time, or a lower bound if more than so many cops are needed. */
    String answer(int mostCops) {
        for (int cops = 1; cops <= mostCops; cops++) {
            int best = Collections.min(roundsByPlacement(cops).values());
            if (best < Integer.MAX_VALUE) {
                return cops + " " + best;
            }
        }
        return ">" + mostCops;
    }

    /** The rounds that each placement needs against the robber's best start, or the largest int if he escapes. */
    Map<List<Integer>, Integer> roundsByPlacement(int count) {
        Set<Integer> vertices = IntStream.range(0, targets.length).boxed().collect(Collectors.toSet());
        Map<List<Integer>, Set<List<Integer>>> moves = new HashMap<>();
        choices(Collections.nCopies(count, vertices)).forEach(cops -> moves.put(cops, copMoves(cops)));
        Map<List<Integer>, Integer> rounds = new HashMap<>();
        Set<State> caught = new HashSet<>();
        moves.keySet().forEach(cops -> cops.forEach(cop -> caught.add(new State(cops, cop))));
        for (int round = 0, before = -1; before < caught.size(); round++) {
            before = caught.size();
            Set<State> cornered = new HashSet<>();
            for (List<Integer> cops : moves.keySet()) {
                if (vertices.stream().allMatch(robber -> caught.contains(new State(cops, robber)))) {
                    rounds.putIfAbsent(cops, round);
                }
                for (int robber : vertices) {
                    if (cops.contains(robber)
                            || runs(cops, robber).stream().allMatch(to -> caught.contains(new State(cops, to)))) {
                        cornered.add(new State(cops, robber));
                    }
                }
            }
            moves.forEach((cops, options) -> vertices.stream()
                    .filter(robber -> options.stream().anyMatch(next -> cornered.contains(new State(next, robber))))
                    .forEach(robber -> caught.add(new State(cops, robber))));
        }
        moves.keySet().forEach(cops -> rounds.putIfAbsent(cops, Integer.MAX_VALUE));
        return rounds;
    }

    private Set<Integer> steps(int from) {
        return IntStream.concat(IntStream.of(from), IntStream.of(targets[from]))
                .boxed()
                .collect(Collectors.toSet());
    }

    private Set<Integer> runs(List<Integer> cops, int robber) {
        Set<Integer> reached = new HashSet<>(Set.of(robber));
        for (int step = 0; step < speed; step++) {
            List.copyOf(reached).forEach(from -> reached.addAll(steps(from)));
            cops.forEach(reached::remove);
        }
        return reached;
    }

    private Set<List<Integer>> copMoves(List<Integer> cops) {
        Set<List<Integer>> moves = new HashSet<>();
        for (int mover = 0; mover < cops.size(); mover++) {
            List<Set<Integer>> options = new ArrayList<>();
            for (int cop = 0; cop < cops.size(); cop++) {
                options.add(lazy && cop != mover ? Set.of(cops.get(cop)) : steps(cops.get(cop)));
            }
            moves.addAll(choices(options));
        }
        return moves;
    }

    /** Every way to take one from each set, sorted. */
    private static Set<List<Integer>> choices(List<Set<Integer>> options) {
        Set<List<Integer>> found = Set.of(List.of());
        for (Set<Integer> option : options) {
            found = found.stream()
                    .flatMap(start -> option.stream()
                            .map(next -> Stream.concat(start.stream(), Stream.of(next))
                                    .sorted()
                                    .toList()))
                    .collect(Collectors.toSet());
        }
        return found;
    }
}
