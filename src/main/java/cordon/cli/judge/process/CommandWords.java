package cordon.cli.judge.process;

import cordon.text.Message;
import cordon.text.Refusal;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a command that was typed in the user's folder work in another. */
public final class CommandWords {
    public static final boolean WINDOWS = File.separatorChar == '\\';

    private CommandWords() {}

    /** The command with its program and any files that it names given by absolute paths, or a {@link Refusal}. */
    public static List<String> absolute(List<String> words) {
        Path program = find(words.get(0));
        if (program == null) {
            throw new Refusal(Message.of("cli.judge.notAProgram", words.get(0)));
        }
        List<String> command = new ArrayList<>(List.of(program.toString()));
        for (String word : words.subList(1, words.size())) {
            boolean usersFile =
                    new File(word).exists() && !word.equals(ScratchFolder.INPUT) && !word.equals(ScratchFolder.OUTPUT);
            command.add(usersFile ? new File(word).getAbsolutePath() : word);
        }
        return command;
    }

    /** The program of this name on the PATH, or else in the user's folder. */
    public static @Nullable Path find(String name) {
        List<File> places = new ArrayList<>();
        if (new File(name).getParent() == null) {
            for (String folder :
                    Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
                places.add(new File(folder.isEmpty() ? "." : folder, name));
            }
        }
        places.add(new File(name));
        return places.stream()
                .flatMap(place -> WINDOWS ? Stream.of(new File(place + ".exe"), place) : Stream.of(place))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> file.getAbsoluteFile().toPath())
                .findFirst()
                .orElse(null);
    }
}
