package cordon.web.workspace;

import cordon.app.workspace.Item;
import cordon.text.Message;
import cordon.text.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;

/** Items as JSON, in version 1 of the format that docs/workspace.md describes. */
final class ItemJson {
    private static final int VERSION = 1;
    private static final String FILE_FORMAT = "cordon-work";

    private ItemJson() {}

    static JSObject write(Item item) {
        JSMapLike<JSObject> content = JSObjects.createWithoutProto();
        for (Map.Entry<String, String> text : item.content().entrySet()) {
            content.set(text.getKey(), JSString.valueOf(text.getValue()));
        }
        JSMapLike<JSObject> json = JSObjects.create();
        json.set("version", JSNumber.valueOf(VERSION));
        json.set("id", JSString.valueOf(item.id()));
        json.set("tab", JSString.valueOf(item.tab()));
        json.set("name", JSString.valueOf(item.name()));
        json.set("time", JSNumber.valueOf((double) item.time()));
        json.set("own", JSBoolean.valueOf(item.own()));
        json.set("content", content);
        return json;
    }

    /** The item, or null if the value is not one of this version. */
    static @Nullable Item read(@Nullable JSObject json) {
        JSObject texts = member(json, "content", "object");
        String id = text(json, "id");
        String tab = text(json, "tab");
        String name = text(json, "name");
        if (number(json, "version") != VERSION || texts == null || id == null || tab == null || name == null) {
            return null;
        }
        Map<String, String> content = new HashMap<>();
        for (String key : JSObjects.keys(texts)) {
            String text = text(texts, key);
            if (text == null) {
                return null;
            }
            content.put(key, text);
        }
        JSObject own = member(json, "own", "boolean");
        return new Item(
                id, tab, name, (long) number(json, "time"), own != null && ((JSBoolean) own).booleanValue(), content);
    }

    /** The text of a file of all these items. */
    static JSString writeFile(List<Item> items) {
        JSArray<JSObject> all = new JSArray<>();
        for (Item item : items) {
            all.push(write(item));
        }
        JSMapLike<JSObject> file = JSObjects.create();
        file.set("format", JSString.valueOf(FILE_FORMAT));
        file.set("version", JSNumber.valueOf(VERSION));
        file.set("items", all);
        return JSString.valueOf(JSON.stringify(file));
    }

    /** The items of a file. Unless all of them can be read, it throws a {@link Refusal}. */
    @SuppressWarnings("unchecked") // It has been seen to be an array.
    static List<Item> readFile(String text) {
        JSObject file = parse(text);
        if (file == null && text.contains(FILE_FORMAT)) {
            throw new Refusal(Message.of("saved.import.cut"));
        }
        if (!FILE_FORMAT.equals(text(file, "format"))) {
            throw new Refusal(Message.of("saved.import.foreign"));
        }
        if (number(file, "version") > VERSION) {
            throw new Refusal(Message.of("saved.import.newer"));
        }
        JSObject all = member(file, "items", "object");
        if (all == null || !JSArray.isArray(all)) {
            throw new Refusal(Message.of("saved.import.cut"));
        }
        List<Item> items = new ArrayList<>();
        JSArray<JSObject> array = (JSArray<JSObject>) all;
        for (int i = 0; i < array.getLength(); i++) {
            Item item = read(array.get(i));
            if (item == null) {
                throw new Refusal(Message.of("saved.import.damaged", i + 1));
            }
            items.add(item);
        }
        return items;
    }

    /** The value that a text holds, or null if it is not JSON. */
    static @Nullable JSObject parse(@Nullable String text) {
        try {
            return text == null ? null : JSON.parse(text);
        } catch (RuntimeException notJson) {
            return null;
        }
    }

    private static @Nullable String text(@Nullable JSObject json, String name) {
        JSObject value = member(json, name, "string");
        return value == null ? null : ((JSString) value).stringValue();
    }

    private static double number(@Nullable JSObject json, String name) {
        JSObject value = member(json, name, "number");
        return value == null ? 0 : ((JSNumber) value).doubleValue();
    }

    /** A member of a value, or null unless there is one of this JavaScript type. */
    @JSBody(
            params = {"json", "name", "type"},
            script = "return json && typeof json[name] === type ? json[name] : null;")
    private static native @Nullable JSObject member(@Nullable JSObject json, String name, String type);
}
