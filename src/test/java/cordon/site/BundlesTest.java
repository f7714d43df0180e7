package cordon.site;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BundlesTest {
    private final Map<String, String> english = Bundles.patterns("en");

    private static Set<String> matches(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map((MatchResult match) -> match.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String sources() throws IOException {
        StringBuilder all = new StringBuilder(new Parts(Path.of("")).markup());
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file :
                    files.filter(file -> file.toString().endsWith(".java")).toList()) {
                all.append(Files.readString(file));
            }
        }
        return all.toString();
    }

    @Test
    void bothLanguagesHaveTheSameMessagesWithTheSameArguments() {
        Map<String, String> chinese = Bundles.patterns("zh");
        assertEquals(english.keySet(), chinese.keySet());
        english.forEach((key, pattern) ->
                assertEquals(matches("\\{(\\d),?}", pattern), matches("\\{(\\d),?}", chinese.get(key)), key));
    }

    @Test
    void everyKeyInTheSourcesHasAMessage() throws IOException {
        Set<String> used = matches("(?:Message\\.of\\(|say\\(|data-t[-a-z]*=)\\s*\"([\\w.-]*\\w)\"(?! \\+)", sources());
        used.removeAll(english.keySet());
        assertEquals(Set.of(), used);
    }

    @Test
    void everyMessageIsUsed() throws IOException {
        Set<String> literals = matches("\"([a-z][\\w.-]*)\"", sources());
        List<String> families =
                literals.stream().filter(literal -> literal.endsWith(".")).toList();
        List<String> unused = english.keySet().stream()
                .filter(key -> !literals.contains(key) && families.stream().noneMatch(key::startsWith))
                .toList();
        assertEquals(List.of(), unused);
    }
}
