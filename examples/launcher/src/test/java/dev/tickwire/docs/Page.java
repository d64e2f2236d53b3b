package dev.tickwire.docs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A Markdown page of the manual. */
record Page(Path file, Node document) {
    static final Path CHECKOUT = Path.of("../..").toAbsolutePath().normalize();

    static Page read(Path file) {
        Parser parser = Parser.builder()
                .includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES)
                .build();
        try {
            return new Page(file, parser.parse(Files.readString(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Page named(String name) {
        return read(CHECKOUT.resolve(name));
    }

    static List<Page> all() throws IOException {
        try (Stream<Path> top = Files.list(CHECKOUT);
                Stream<Path> docs = Files.list(CHECKOUT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .map(Page::read)
                    .toList();
        }
    }

    /** The nodes of a type, in reading order. */
    <N> List<N> find(Class<N> type) {
        return walk(document).filter(type::isInstance).map(type::cast).toList();
    }

    /** The text of the first fenced block in this language. */
    String block(String language) {
        return find(FencedCodeBlock.class).stream()
                .filter(block -> block.getInfo().equals(language))
                .findFirst()
                .orElseThrow()
                .getLiteral();
    }

    String fault(long line, String message) {
        return file + ":" + line + ": " + message;
    }

    static int lineOf(Node node) {
        return node.getSourceSpans().get(0).getLineIndex() + 1;
    }

    private static Stream<Node> walk(Node node) {
        Stream<Node> children = Stream.iterate(node.getFirstChild(), child -> child != null, Node::getNext);
        return Stream.concat(Stream.of(node), children.flatMap(Page::walk));
    }
}
