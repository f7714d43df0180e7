package cordon.web;

import cordon.app.contest.Judge;
import cordon.contest.Finding;
import cordon.contest.Mistake;
import cordon.format.BoardFormat;
import cordon.format.Problem;
import cordon.solve.Census;
import cordon.solve.Method;
import cordon.text.Message;
import cordon.text.Refusal;
import cordon.web.dom.Decoding;
import cordon.web.dom.Wording;
import cordon.work.FileBatch;
import cordon.work.Pool;
import cordon.work.Reply;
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
    @JSFunctor
    private interface Call extends JSObject {
        JSPromise<JSObject> apply(JSObject first, JSObject second, JSObject third);
    }

    private ScriptApi() {}

    static void install(Pool pool) {
        Judge judge = new Judge(pool);
        publish(
                (format, input, unused) ->
                        promise(reply -> judge.answer(problem(format), text(input), reply.after(JSString::valueOf))),
                (format, input, options) -> promise(reply -> FileBatch.censuses(
                        pool, format(format), text(input), method(options), reply.after(ScriptApi::censuses))),
                (input, output, unused) ->
                        promise(reply -> judge.diagnose(text(input), text(output), reply.after(ScriptApi::diagnosis))));
    }

    private static JSObject censuses(List<Census> censuses) {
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

    private static JSPromise<JSObject> promise(Consumer<Reply<JSObject>> work) {
        return new JSPromise<>((resolve, reject) -> {
            Consumer<Refusal> refuse = refusal -> reject.accept(new JSError(Wording.say(refusal.reason())));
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
