package cordon.work.job.graphs;

import static cordon.work.wire.Codecs.INTS;
import static cordon.work.wire.Codecs.MANY_TEXTS;
import static cordon.work.wire.TextCodecs.MESSAGES;

import cordon.text.Message;
import cordon.work.job.contest.MemoryNeeds;
import cordon.work.wire.Codec;
import cordon.work.wire.Records;
import java.util.List;

/**
 * The graphs of a text, with the count of each one's vertices and edges.
 *
 * @param graphs each as {@link CodedGraph#pack} writes it
 */
@SuppressWarnings("ArrayRecordComponent") // A million graphs are too many for objects, and these are never compared.
public record OpenedGraphs(List<String> graphs, int[] orders, int[] sizes, MemoryNeeds memory, List<Message> notes) {
    static final Codec<OpenedGraphs> CODEC = Records.of(
            OpenedGraphs::new,
            MANY_TEXTS.of(OpenedGraphs::graphs),
            INTS.of(OpenedGraphs::orders),
            INTS.of(OpenedGraphs::sizes),
            MemoryNeeds.CODEC.of(OpenedGraphs::memory),
            MESSAGES.of(OpenedGraphs::notes));
}
