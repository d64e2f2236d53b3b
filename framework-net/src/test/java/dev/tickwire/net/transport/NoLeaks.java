package dev.tickwire.net.transport;

import static dev.tickwire.net.transport.Rig.until;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import io.netty.buffer.ByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.slf4j.LoggerFactory;

/** Tracks every buffer during a test class, and fails it if one was not released. */
final class NoLeaks extends AppenderBase<ILoggingEvent> implements BeforeAllCallback, AfterAllCallback {
    private final Logger log = (Logger) LoggerFactory.getLogger(ResourceLeakDetector.class);
    private final Queue<String> reports = new ConcurrentLinkedQueue<>();
    private ResourceLeakDetector.Level usual;

    @Override
    public void beforeAll(ExtensionContext context) {
        usual = ResourceLeakDetector.getLevel();
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.PARANOID);
        start();
        log.addAppender(this);
        log.setAdditive(false);
    }

    @Override
    protected void append(ILoggingEvent event) {
        reports.add(event.getFormattedMessage());
    }

    /** Leaks are reported some time after a collection. One made on purpose shows when, and that they are at all. */
    @Override
    public void afterAll(ExtensionContext context) {
        String planted = "planted by " + context.getUniqueId();
        try {
            ByteBufAllocator.DEFAULT.buffer(1).touch(planted);
            until(() -> {
                System.gc();
                ByteBufAllocator.DEFAULT.buffer(1).release();
                return reports.stream().anyMatch(report -> report.contains(planted));
            });
            ByteBufAllocator.DEFAULT.buffer(1).release();
            assertThat(reports)
                    .filteredOn(report -> report.contains("LEAK") && !report.contains(planted))
                    .isEmpty();
        } finally {
            log.setAdditive(true);
            log.detachAppender(this);
            ResourceLeakDetector.setLevel(usual);
        }
    }
}
