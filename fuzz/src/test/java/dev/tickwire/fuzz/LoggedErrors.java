package dev.tickwire.fuzz;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.AppenderBase;
import java.util.function.Predicate;
import org.slf4j.LoggerFactory;

/** Loops and listeners log what is thrown and carry on. This makes a finding of it. */
final class LoggedErrors extends AppenderBase<ILoggingEvent> {
    private final Predicate<Throwable> expected;
    private AssertionError first;

    LoggedErrors() {
        this(thrown -> false);
    }

    LoggedErrors(Predicate<Throwable> expected) {
        this.expected = expected;
        Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        root.detachAndStopAllAppenders();
        root.setLevel(Level.ERROR);
        start();
        root.addAppender(this);
    }

    @Override
    protected void append(ILoggingEvent event) {
        Throwable thrown = event.getThrowableProxy() instanceof ThrowableProxy proxy ? proxy.getThrowable() : null;
        if (first == null && !expected.test(thrown)) {
            first = new AssertionError(event.getFormattedMessage(), thrown);
        }
    }

    void assertNone() {
        AssertionError found = first;
        first = null;
        if (found != null) {
            throw found;
        }
    }
}
