package dev.tickwire.bench;

/**
 * What a figure is of.
 *
 * @param variant tells apart the measures of one workload
 * @param setUp the load, and any setting of Tickwire's that is not the default
 */
public record Measure(String workload, String variant, String unit, boolean higherIsBetter, String setUp) {}
