package dev.tickwire.docs;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.renderer.text.TextContentRenderer;

/** Finds relative links that lead nowhere. */
final class Links {
    private Links() {}

    static List<String> faults(Page page) {
        List<String> faults = new ArrayList<>();
        page.find(Link.class).forEach(link -> check(page, link, link.getDestination(), faults));
        page.find(Image.class).forEach(image -> check(page, image, image.getDestination(), faults));
        return faults;
    }

    private static void check(Page page, Node node, String destination, List<String> faults) {
        URI link = URI.create(destination);
        if (link.isAbsolute()) {
            return;
        }
        Path target = link.getPath().isEmpty() ? page.file() : page.file().resolveSibling(link.getPath());
        if (!Files.exists(target)) {
            faults.add(page.fault(Page.lineOf(node), "there is no file " + link.getPath()));
        } else if (link.getFragment() != null && !anchors(target).contains(link.getFragment())) {
            faults.add(page.fault(Page.lineOf(node), destination + " is not one of " + anchors(target)));
        }
    }

    /** As GitHub makes them from headings. */
    private static List<String> anchors(Path file) {
        TextContentRenderer text = TextContentRenderer.builder().build();
        return Page.read(file).find(Heading.class).stream()
                .map(heading -> text.render(heading).strip().toLowerCase(Locale.ROOT))
                .map(title -> title.replaceAll("(?U)[^\\w -]", "").replace(' ', '-'))
                .toList();
    }
}
