package cordon.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cordon.format.link.ChallengeFields;
import cordon.format.link.Fields;
import cordon.format.link.Links;
import cordon.format.link.StudyLink;
import cordon.site.Bundles;
import cordon.text.Refusal;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compiled Java does not check its indexes, so the decoder must agree with the JVM on what to refuse. */
class LinkFuzzIT extends PageTest {
    @Test
    void thePageRefusesJustTheLinksThatTheJvmRefuses() {
        App app = open("");
        Random random = new Random(8);
        for (int round = 0; round < 120; round++) {
            String link = Links.mangled(random);
            String expected = "";
            try {
                Fields fields = Fields.parse(link);
                ChallengeFields.read(fields);
                StudyLink.read(fields);
            } catch (Refusal refusal) {
                expected = Bundles.english().say(refusal.reason());
            }
            assertEquals(expected, app.page().evaluate("""
                    async link => {
                      const before = location.href;
                      const followed = new Promise(done => addEventListener('hashchange', done, {once: true}));
                      location.hash = link;
                      if (location.href !== before) await followed;
                      // Every drawing sets this mark, and a click asks for one.
                      const marks = document.documentElement.dataset;
                      delete marks.ready;
                      document.getElementById('show-board').click();
                      while (!('ready' in marks)) await new Promise(requestAnimationFrame);
                      const warning = document.querySelector('.notice[data-warning]');
                      warning?.querySelector('button').click();
                      return warning?.querySelector('p').textContent ?? '';
                    }""", link), link);
        }
    }
}
