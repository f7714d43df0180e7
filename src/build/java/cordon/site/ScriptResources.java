package cordon.site;

import cordon.contest.suite.RunScripts;
import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Tells TeaVM which resources to compile in: the run scripts, for the program that makes suites. */
public final class ScriptResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return RunScripts.NAMES.stream()
                .filter(name -> classes.contains(RunScripts.class.getName()))
                .map(name -> RunScripts.FOLDER + name)
                .toArray(String[]::new);
    }
}
