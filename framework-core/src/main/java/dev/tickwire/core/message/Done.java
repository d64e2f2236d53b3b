package dev.tickwire.core.message;

/** The reply to a request that has nothing to report but success. */
public record Done() {}
