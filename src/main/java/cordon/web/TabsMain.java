package cordon.web;

import cordon.format.link.SketchLink;
import cordon.web.contest.ContestTab;
import cordon.web.tab.TabBridge;
import cordon.web.token.TokenTab;

/** The entry point of the program that holds every tab but the Board. A tab is built only when it is first shown. */
public final class TabsMain {
    private TabsMain() {}

    public static void main(String[] args) {
        TabBridge.provide(ContestTab.ID, ContestTab::new);
        TabBridge.provide(SketchLink.TAB, TokenTab::new);
    }
}
