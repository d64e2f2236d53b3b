package dev.tickwire.docs;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.SimpleJavaFileObject;

/** A compilation unit that knows where on its page each of its lines stands. */
final class Source extends SimpleJavaFileObject {
    record Line(int number, String text) {
        static List<Line> split(int first, String text) {
            List<String> lines = text.lines().toList();
            return IntStream.range(0, lines.size())
                    .mapToObj(i -> new Line(first + i, lines.get(i)))
                    .toList();
        }
    }

    private final Page page;
    private final List<Line> lines = new ArrayList<>();

    /** Each unit has a package of its own, so that pages may use the same names. */
    Source(Page page, String packageName) {
        super(URI.create("snippet:/" + packageName + ".java"), Kind.SOURCE);
        this.page = page;
        add(1, "package " + packageName + ";");
    }

    Source add(int number, String text) {
        lines.add(new Line(number, text));
        return this;
    }

    Source add(List<Line> more) {
        lines.addAll(more);
        return this;
    }

    String fault(long line, String message) {
        return page.fault(lines.get((int) Math.max(1, line) - 1).number(), message);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return lines.stream().map(Line::text).collect(Collectors.joining("\n"));
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
