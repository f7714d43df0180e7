package cordon.web;

import cordon.app.graphs.GraphsWork;
import cordon.app.learn.LessonLink;
import cordon.web.contest.ContestTab;
import cordon.web.graphs.GraphsTab;
import cordon.web.learn.LearnTab;
import cordon.web.tab.TabBridge;

/** The entry point of the program that holds every tab but the Board. A tab is built only when it is first shown. */
public final class TabsMain {
    private TabsMain() {}

    public static void main(String[] args) {
        TabBridge.provide(ContestTab.ID, ContestTab::new);
        TabBridge.provide(GraphsWork.TAB, GraphsTab::new);
        TabBridge.provide(LessonLink.TAB, LearnTab::new);
    }
}
