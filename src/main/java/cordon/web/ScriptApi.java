package cordon.web;

import cordon.app.contest.Answers;
import cordon.contest.Finding;
import cordon.contest.Mistake;
import cordon.contest.Report;
import cordon.format.BoardFormat;
import cordon.format.Problem;
import cordon.game.Value;
import cordon.solve.Census;
import cordon.solve.Method;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.dom.Decoding;
import cordon.web.dom.Words;
import cordon.work.Batch;
import cordon.work.CompareJob;
import cordon.work.FileBatch;
import cordon.work.Memory;
import cordon.work.OpenInputJob;
import cordon.work.Pool;
import cordon.work.ReadJob;
import cordon.work.Reply;
import cordon.work.VerdictsJob;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSError;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.core.JSString;

/** {@code globalThis.cordon}: the readers and solvers for scripts. Its calls change nothing on screen. */
final class ScriptApi {
    private final Pool pool;

    @JSFunctor
    private interface Call extends JSObject {
        JSPromise<JSObject> apply(JSObject first, JSObject second, JSObject third);
    }

    private ScriptApi(Pool pool) {
        this.pool = pool;
    }

    static void install(Pool pool) {
        ScriptApi api = new ScriptApi(pool);
        publish(
                (format, input, unused) -> promise(reply -> api.answer(problem(format), text(input), reply)),
                (format, input, options) ->
                        promise(reply -> api.census(format(format), text(input), method(options), reply)),
                (input, output, unused) -> promise(reply -> api.diagnose(text(input), text(output), reply)));
    }

    private void answer(Problem problem, String input, Reply<JSObject> reply) {
        BoardFormat format = problem.boards();
        if (format == null) {
            OpenInputJob job = new OpenInputJob(problem, input);
            Reply<Answers> solved = shaped(reply, answers -> JSString.valueOf(answers.text()));
            pool.submit(job, job.bytes(), Reply.of(read -> Answers.of(read).solve(pool, solved), reply.failed()));
            return;
        }
        FileBatch.verdicts(pool, format, input, shaped(reply, values -> {
            StringBuilder lines = new StringBuilder();
            for (Value value : values) {
                lines.append(format.answer(value)).append('\n');
            }
            return JSString.valueOf(lines.toString());
        }));
    }

    private void census(BoardFormat format, String input, Method method, Reply<JSObject> reply) {
        FileBatch.censuses(pool, format, input, method, shaped(reply, censuses -> {
            JSArray<JSObject> all = new JSArray<>();
            for (Census one : censuses) {
                all.push(counts(
                        (double) one.positions(),
                        (double) one.wins(),
                        (double) one.losses(),
                        (double) one.draws(),
                        one.longest()));
            }
            return all;
        }));
    }

    private void diagnose(String input, String output, Reply<JSObject> reply) {
        Reply<Report> shaped = shaped(reply, report -> diagnosis(report.whole()));
        Consumer<ReadJob.Result> compare = file -> {
            Reply<List<Value>> solved = Reply.of(
                    values -> pool.submit(
                            new CompareJob(BoardFormat.P9169, input, output, values),
                            CompareJob.bytes(file.bytes()),
                            shaped),
                    reply.failed());
            Batch.start(pool, file.reading().boards(), file.bytes(), VerdictsJob::new, solved);
        };
        pool.submit(
                new ReadJob(BoardFormat.P9169, input, Method.BITS, false),
                Memory.SMALL,
                Reply.of(compare, reply.failed()));
    }

    private static JSObject diagnosis(Finding finding) {
        JSArray<JSString> causes = new JSArray<>();
        for (Mistake mistake : finding.mistakes()) {
            causes.push(JSString.valueOf(mistake.id()));
        }
        List<Integer> places = new ArrayList<>(finding.wrong());
        Collections.sort(places);
        JSArray<JSNumber> wrong = new JSArray<>();
        for (int place : places) {
            wrong.push(JSNumber.valueOf(place + 1));
        }
        return diagnosis(wrong, causes);
    }

    private static <R> Reply<R> shaped(Reply<JSObject> reply, Function<R, JSObject> shape) {
        return Reply.of(result -> reply.done().accept(shape.apply(result)), reply.failed());
    }

    private static JSPromise<JSObject> promise(Consumer<Reply<JSObject>> work) {
        return new JSPromise<>((resolve, reject) -> {
            Consumer<Refusal> refuse = refusal -> reject.accept(new JSError(Words.say(refusal.reason())));
            try {
                work.accept(Reply.of(resolve::accept, refuse));
            } catch (Refusal refusal) {
                refuse.accept(refusal);
            }
        });
    }

    private static String text(JSObject input) {
        if (JSObjects.typeOf(input).equals("string")) {
            return string(input);
        }
        if (isBytes(input)) {
            return Decoding.text(input);
        }
        throw new Refusal(Message.of("api.badInput"));
    }

    private static Problem problem(JSObject name) {
        return named(string(name), Problem.values(), Problem::id, "api.unknownFormat");
    }

    private static BoardFormat format(JSObject name) {
        return named(string(name), BoardFormat.values(), BoardFormat::id, "api.unknownFormat");
    }

    private static Method method(JSObject options) {
        return named(methodOption(options, Method.BITS.id()), Method.values(), Method::id, "api.unknownMethod");
    }

    private static <T> T named(String name, T[] choices, Function<T, String> id, String refusalKey) {
        List<String> names = new ArrayList<>();
        for (T choice : choices) {
            if (id.apply(choice).equals(name)) {
                return choice;
            }
            names.add(id.apply(choice));
        }
        throw new Refusal(Message.of(refusalKey, name, String.join(", ", names)));
    }

    @JSBody(
            params = {"answer", "census", "diagnose"},
            script = "globalThis.cordon = {answer: answer, census: census, diagnose: diagnose};")
    private static native void publish(Call answer, Call census, Call diagnose);

    @JSBody(
            params = {"wrong", "causes"},
            script = "return {wrong: wrong, causes: causes};")
    private static native JSObject diagnosis(JSObject wrong, JSObject causes);

    @JSBody(
            params = {"positions", "wins", "losses", "draws", "longest"},
            script = "return {positions: positions, wins: wins, losses: losses, draws: draws, longest: longest};")
    private static native JSObject counts(double positions, double wins, double losses, double draws, int longest);

    @JSBody(params = "value", script = "return String(value);")
    private static native String string(JSObject value);

    @JSBody(params = "value", script = "return ArrayBuffer.isView(value) && value.BYTES_PER_ELEMENT === 1;")
    private static native boolean isBytes(JSObject value);

    @JSBody(
            params = {"options", "otherwise"},
            script = "return String(options && options.method || otherwise);")
    private static native String methodOption(JSObject options, String otherwise);
}
