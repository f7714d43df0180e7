package cordon.web.paint;

import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/**
 * Simple shapes on a canvas, in CSS pixels and in the colours of the {@link Palette}. A shape is traced, then filled or
 * stroked.
 *
 * @param ratio device pixels to a CSS pixel
 */
public record Pen(CanvasRenderingContext2D context, double width, double height, double ratio) {
    private interface Rounded extends CanvasRenderingContext2D {
        void roundRect(double x, double y, double width, double height, double radius);

        void setLineDash(double[] lengths);
    }

    /** Clears a canvas and gives it a size in device pixels. */
    public static Pen on(HTMLCanvasElement canvas, int width, int height, double ratio) {
        if (canvas.getWidth() != width || canvas.getHeight() != height) {
            canvas.setWidth(width);
            canvas.setHeight(height);
        }
        CanvasRenderingContext2D context = (CanvasRenderingContext2D) canvas.getContext("2d");
        context.setTransform(ratio, 0, 0, ratio, 0, 0);
        context.clearRect(0, 0, width / ratio, height / ratio);
        context.setLineCap("round");
        context.setLineJoin("round");
        context.setTextBaseline("middle");
        return new Pen(context, width / ratio, height / ratio, ratio);
    }

    /** Rounds a length down to whole device pixels. */
    public double snap(double length) {
        return Math.floor(length * ratio) / ratio;
    }

    public Pen alpha(double alpha) {
        context.setGlobalAlpha(alpha);
        return this;
    }

    /** Strokes from now on in dashes of a length, or unbroken for 0. */
    public void dash(double length) {
        ((Rounded) context).setLineDash(new double[] {length, 1.8 * length});
    }

    public Pen circle(double x, double y, double radius) {
        context.beginPath();
        context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
        return this;
    }

    public Pen box(double left, double top, double across, double down, double radius) {
        context.beginPath();
        ((Rounded) context).roundRect(left, top, across, down, Math.max(0, radius));
        return this;
    }

    /** Traces straight lines through points given as x, y, x, y and so on. */
    public Pen path(double... points) {
        context.beginPath();
        for (int i = 0; i < points.length; i += 2) {
            context.lineTo(points[i], points[i + 1]);
        }
        return this;
    }

    public Pen fill(String colour) {
        context.setFillStyle(Palette.get(colour));
        context.fill();
        return this;
    }

    public Pen stroke(String colour, double thickness) {
        context.setStrokeStyle(Palette.get(colour));
        context.setLineWidth(thickness);
        context.stroke();
        return this;
    }

    /** Chooses the type for the text that follows. The alignment is that of CSS. */
    public Pen font(double size, boolean bold, String align) {
        context.setFont((bold ? "700 " : "500 ") + (int) (size + 0.5) + "px " + Palette.get("font"));
        context.setTextAlign(align);
        return this;
    }

    public double measure(String text) {
        return context.measureText(text).getWidth();
    }

    /** Writes a line of text, squeezed if it would be wider than {@code room}. */
    public Pen text(String text, double x, double y, double room, String colour) {
        context.setFillStyle(Palette.get(colour));
        context.fillText(text, x, y, room);
        return this;
    }

    /** Draws an arrow whose head ends at the second point. */
    public void arrow(double fromX, double fromY, double toX, double toY, double thickness, String colour) {
        double length = Math.max(1, Math.sqrt((toX - fromX) * (toX - fromX) + (toY - fromY) * (toY - fromY)));
        double head = Math.min(length, 2.2 * thickness + 3);
        context.save();
        context.translate(fromX, fromY);
        context.rotate(Math.atan2(toY - fromY, toX - fromX));
        double neck = length - head;
        double half = thickness / 2;
        path(0, -half, neck, -half, neck, -0.62 * head, length, 0, neck, 0.62 * head, neck, half, 0, half)
                .fill(colour);
        context.restore();
    }
}
