package cordon.site;

import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Has TeaVM leave out methods that records get for free and that no user needs. One call through {@code Object} would
 * keep those of every record, and with them the tables for printing doubles: about 25 KB gzipped.
 *
 * <p>No record keeps its {@code toString}. Only those of the game model keep their {@code hashCode}; any other hashes
 * to 0, which is correct as a key, but slow among many.
 */
public final class RecordTrimmer implements ClassHolderTransformer {
    private static final String RECORD = "java.lang.Record";
    private static final MethodDescriptor TO_STRING = new MethodDescriptor("toString", String.class);
    private static final MethodDescriptor HASH_CODE = new MethodDescriptor("hashCode", int.class);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (RECORD.equals(type.getName())) {
            MethodHolder hashCode = new MethodHolder(HASH_CODE);
            hashCode.setLevel(AccessLevel.PUBLIC);
            type.addMethod(hashCode);
            ProgramEmitter.create(hashCode, context.getHierarchy()).constant(0).returnValue();
        } else if (RECORD.equals(type.getParent())) {
            remove(type, TO_STRING);
            if (!type.getName().startsWith("cordon.game.")) {
                remove(type, HASH_CODE);
            }
        }
    }

    private static void remove(ClassHolder type, MethodDescriptor descriptor) {
        MethodHolder method = type.getMethod(descriptor);
        if (method != null) {
            type.removeMethod(method);
        }
    }
}
