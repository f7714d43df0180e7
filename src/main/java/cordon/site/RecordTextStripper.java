package cordon.site;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;

/**
 * Has TeaVM leave out the {@code toString} of every record. No user sees one, yet any use of {@code Object.toString}
 * would keep them all, and with them the tables for printing doubles: about 20 KB gzipped.
 */
public final class RecordTextStripper implements ClassHolderTransformer {
    private static final String RECORD = "java.lang.Record";
    private static final MethodDescriptor TO_STRING = new MethodDescriptor("toString", String.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        MethodHolder method = type.getMethod(TO_STRING);
        if (method != null && (RECORD.equals(type.getParent()) || RECORD.equals(type.getName()))) {
            type.removeMethod(method);
        }
    }
}
