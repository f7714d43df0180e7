package cordon.contest.suite;

import cordon.contest.Referee;
import java.util.List;

/** A problem's way of making tests that its judge could have given. */
public interface TestSuite {
    /** One input and the judge's output for it. The name has no extension. */
    record TestFile(String name, String input, String output) {}

    /** What the zip and the folder in it are called. */
    String name(int seed);

    /** The tests, which are always the same for a seed. */
    List<TestFile> files(int seed, Referee referee);

    /** The zip of the suite: each test's input and answers, and the scripts that run a program over them. */
    default byte[] zip(int seed, Referee referee) {
        String folder = name(seed) + "/";
        Zip zip = new Zip();
        for (String script : RunScripts.NAMES) {
            zip.add(folder + script, RunScripts.text(script));
        }
        for (TestFile test : files(seed, referee)) {
            zip.add(folder + "tests/" + test.name + ".in", test.input);
            zip.add(folder + "tests/" + test.name + ".ans", test.output);
        }
        return zip.finish();
    }
}
