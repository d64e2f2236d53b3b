package dev.tickwire.docs;

import com.sun.source.util.JavacTask;
import dev.tickwire.docs.Source.Line;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;

/** Type-checks the Java snippets of some pages, in one run of the compiler. */
final class Snippets {
    static final String HELP = """
            Every ```java block must compile. One that starts with an import is a whole file. The others of a page
            share their types and static fields, see Tickwire's packages and the JDK's usual ones, and may use
            `protocol`, `net`, `server`, `builder` and `session`. Declare anything else in a comment on the page:

                <!-- java
                import some.other.Type;
                record Move(int by) {}
                Path file;
                static native void draw(Pose pose);
                -->

            A name that the page's own classes use must be static. Before a block that is part of a room or of
            another class, put:

                <!-- inside Room -->
            """;

    private static final Pattern TYPE =
            Pattern.compile("((public|final|sealed|abstract) )*(class|record|interface|enum) .*");
    private static final Pattern METHOD = Pattern.compile("(@|public |protected |private |void ).*");
    private static final Pattern CONTINUATION = Pattern.compile("([\\s})].*)?");
    private static final Pattern INSIDE = Pattern.compile("<!-- inside (\\S+) -->\\s*");

    private static final String JDK_IMPORTS = """
            import java.nio.file.*; import java.time.*; import java.util.*; import java.util.concurrent.*; \
            import java.util.function.*; import org.jspecify.annotations.*; \
            import static java.nio.charset.StandardCharsets.*;""";
    private static final String EVERYWHERE = """
            static Protocol protocol; static NetManager net; static NetServer server; \
            static NetServer.Builder builder; static Session session;""";

    private final String imports = JDK_IMPORTS + tickwireImports();
    private final List<Source> sources = new ArrayList<>();

    private Snippets() throws IOException {}

    static List<String> faults(List<Page> pages) throws IOException {
        Snippets snippets = new Snippets();
        pages.forEach(snippets::add);
        return snippets.compile();
    }

    private List<String> compile() throws IOException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("-proc:none", "-Xmaxerrs", "1000");
        ((JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, found, options, null, sources)).analyze();
        return found.getDiagnostics().stream()
                .filter(fault -> fault.getKind() == Diagnostic.Kind.ERROR)
                .map(fault -> fault.getSource() instanceof Source source
                        ? source.fault(fault.getLineNumber(), fault.getMessage(Locale.ROOT))
                        : fault.toString())
                .toList();
    }

    private Source newSource(Page page, String suffix) {
        String name = page.file().getFileName().toString().replace(".md", "").replaceAll("\\W", "_");
        Source source = new Source(page, "manual." + name + suffix);
        sources.add(source);
        return source;
    }

    private void add(Page page) {
        Source source = newSource(page, "").add(1, imports);
        List<Line> given = page.find(HtmlBlock.class).stream()
                .filter(comment -> comment.getLiteral().startsWith("<!-- java"))
                .flatMap(comment ->
                        Line.split(Page.lineOf(comment), comment.getLiteral().replaceAll("<!-- java *|-->", ""))
                                .stream())
                .toList();
        source.add(given.stream().filter(Snippets::isImport).toList()).add(1, "class ThePage {" + EVERYWHERE);
        source.add(given.stream()
                .filter(line -> !isImport(line))
                .map(Snippets::asMember)
                .toList());
        for (FencedCodeBlock block : page.find(FencedCodeBlock.class)) {
            if (block.getInfo().equals("java")) {
                List<Line> lines = Line.split(Page.lineOf(block) + 1, block.getLiteral());
                if (isImport(lines.get(0))) {
                    newSource(page, "_" + Page.lineOf(block)).add(lines);
                } else {
                    addFragment(source, block, lines);
                }
            }
        }
        source.add(1, "}");
    }

    /** Sorts a snippet's parts, each of which begins in the first column, by where Java allows them. */
    private static void addFragment(Source source, FencedCodeBlock block, List<Line> lines) {
        List<Line> shared = new ArrayList<>();
        List<Line> methods = new ArrayList<>();
        List<Line> statements = new ArrayList<>();
        List<Line> part = statements;
        for (Line line : lines) {
            if (TYPE.matcher(line.text()).matches() || line.text().startsWith("static ")) {
                part = shared;
            } else if (METHOD.matcher(line.text()).matches()) {
                part = methods;
            } else if (!CONTINUATION.matcher(line.text()).matches()) {
                part = statements;
            }
            part.add(asMember(line));
        }
        int first = Page.lineOf(block);
        source.add(shared)
                .add(first, "abstract class Snippet" + first + " extends " + surrounding(block) + " {")
                .add(methods)
                .add(first, "void statements" + first + "() throws Exception {")
                .add(statements)
                .add(first + lines.size(), "}}");
    }

    private static String surrounding(FencedCodeBlock block) {
        Matcher inside = INSIDE.matcher(block.getPrevious() instanceof HtmlBlock comment ? comment.getLiteral() : "");
        return inside.matches() ? inside.group(1) : "ThePage";
    }

    private static Line asMember(Line line) {
        return TYPE.matcher(line.text()).matches() ? new Line(line.number(), "static " + line.text()) : line;
    }

    private static boolean isImport(Line line) {
        return line.text().startsWith("import ");
    }

    private static String tickwireImports() throws IOException {
        StringBuilder imports = new StringBuilder();
        for (String module : List.of("core", "net", "lockstep", "ui", "server")) {
            Path root = Page.CHECKOUT.resolve("framework-" + module + "/src/main/java");
            try (Stream<Path> files = Files.walk(root)) {
                imports.append(files.filter(file -> file.endsWith("package-info.java"))
                        .map(file -> root.relativize(file.getParent()).toString())
                        .filter(folder -> !folder.contains("internal"))
                        .map(folder -> "import " + folder.replace(File.separatorChar, '.') + ".*;")
                        .collect(Collectors.joining()));
            }
        }
        return imports.toString();
    }
}
