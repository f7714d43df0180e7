package cordon.web;

import cordon.text.Message;
import cordon.web.dom.Browser;
import cordon.web.dom.Dialog;
import cordon.web.dom.El;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Location;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Shows a link and copies it. */
public final class ShareDialog {
    private final Dialog dialog = new Dialog("share-dialog");
    private final El link = El.id("share-link");
    private final El status = El.id("share-status");

    ShareDialog() {
        El.id("share-copy").onClick(this::copy);
        El.id("share-local").shown(publicSite().isEmpty() && isLocal());
    }

    /** Offers the link with this fragment. */
    public void open(String fragment) {
        open(fragment, Message.of("share.hint"));
    }

    void open(String fragment, Message hint) {
        El.id("share-hint").text(hint);
        String base = publicSite().isEmpty() ? Location.current().getFullURL() : publicSite();
        int hash = base.indexOf('#');
        link.value((hash < 0 ? base : base.substring(0, hash)) + "#" + fragment);
        status.text("");
        dialog.open();
        copy();
    }

    private void copy() {
        ((HTMLInputElement) link.element()).select();
        Browser.copy(link.value(), copied -> status.text(Message.of(copied ? "share.copied" : "copy.byHand")));
    }

    private static boolean isLocal() {
        String host = Location.current().getHostName();
        return !Location.current().getProtocol().startsWith("http")
                || host.equals("localhost")
                || host.endsWith(".localhost")
                || host.startsWith("127.")
                || host.equals("[::1]");
    }

    @JSBody(script = "return cordonBoot.settings.site;")
    private static native String publicSite();
}
