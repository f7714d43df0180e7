package cordon.web.workspace;

import cordon.text.Message;
import cordon.web.paint.Pen;
import java.util.function.Consumer;

/** How a saved item looks in the list. The title stands in for a name until the user gives it one. */
public record Card(Message title, Message detail, Consumer<Pen> picture) {}
