package cordon.web.learn.figure;

import cordon.analysis.fit.Footprint;
import cordon.analysis.fit.Saving;
import cordon.app.learn.fit.Fitting;
import cordon.text.Message;
import cordon.web.dom.El;
import cordon.work.job.learn.FootprintJob;
import java.util.Set;

/** The switches for the savings, and what the board's table would take with them. */
public final class FitFigure {
    private final Fitting fitting;

    public FitFigure(Fitting fitting) {
        this.fitting = fitting;
        for (Saving saving : Saving.values()) {
            El box = row(saving).find("input");
            box.on("change", event -> fitting.choose(fitting.with(saving, box.checked())));
        }
    }

    private static El row(Saving saving) {
        return El.id("savings").find("[data-saving=" + saving.name() + "]");
    }

    public void render() {
        Set<Saving> savings = fitting.savings();
        for (Saving saving : Saving.values()) {
            row(saving).find("input").checked(savings.contains(saving));
        }
        FootprintJob.Result result = fitting.result();
        if (result == null) {
            return;
        }
        Footprint footprint = result.footprint();
        El.id("fit-positions")
                .text(Message.of("learn.number", footprint.kept(savings).positions()));
        El.id("fit-moves")
                .text(Message.of("learn.number", footprint.kept(savings).moves()));
        El.id("fit-bytes").text(Message.of("learn.number", footprint.bytes(savings)));
        long most = Math.max(footprint.bytes(Set.of()), footprint.bytes(savings));
        part("fit-arrays", footprint.positionBytes(savings), most);
        part("fit-index", footprint.indexBytes(savings), most);
        part("fit-edges", footprint.edgeBytes(savings), most);
        El.id("fit-no-parity").shown(!footprint.hasParity());
        for (Saving saving : Saving.values()) {
            double ratio = (double) footprint.bytes(fitting.with(saving, true))
                    / (double) footprint.bytes(fitting.with(saving, false));
            int percent = (int) Math.round(100 * ratio) - 100;
            row(saving)
                    .find(".effect")
                    .text(Message.of("fit.effect", (percent > 0 ? "+" : percent < 0 ? "−" : "") + Math.abs(percent)));
        }
    }

    private static void part(String id, long bytes, long most) {
        El.id(id).attribute("style", "--share:" + 1000 * bytes / most);
        El.id(id + "-bytes").text(Message.of("learn.number", bytes));
    }
}
