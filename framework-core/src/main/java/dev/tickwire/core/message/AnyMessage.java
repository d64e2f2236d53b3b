package dev.tickwire.core.message;

/** A field of a record that can hold any message of the protocol. In JSON it is {@code {"type": …, "body": …}}. */
public record AnyMessage(Object message) {}
