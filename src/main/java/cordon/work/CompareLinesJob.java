package cordon.work;

import cordon.contest.Finding;
import cordon.contest.Report;
import cordon.format.PlainOutput;
import cordon.format.Problem;
import cordon.work.wire.Codec;
import cordon.work.wire.FormatCodecs;
import cordon.work.wire.In;
import cordon.work.wire.Out;
import java.util.List;

/**
 * Compares a program's output with the judge's, line by line. The report holds what was printed for wrong lines only.
 */
public record CompareLinesJob(Problem problem, String truth, String output) implements Job<Report> {
    static CompareLinesJob read(In in) {
        return new CompareLinesJob(in.get(FormatCodecs.PROBLEM), in.text(), in.text());
    }

    @Override
    public void write(Out out) {
        out.put(FormatCodecs.PROBLEM, problem).text(truth).text(output);
    }

    @Override
    public JobKind kind() {
        return JobKind.COMPARE_LINES;
    }

    @Override
    public Codec<Report> result() {
        return CompareJob.REPORT;
    }

    @Override
    public Report run(Engine engine) {
        PlainOutput compared = PlainOutput.compare(problem, truth, output);
        Finding finding = new Finding(compared.wrong(), List.of(), null);
        return new Report(compared.printed(), List.of(), compared.faults(), compared.notes(), finding, List.of());
    }
}
