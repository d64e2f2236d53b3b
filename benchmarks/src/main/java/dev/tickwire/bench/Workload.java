package dev.tickwire.bench;

import java.io.IOException;
import java.util.List;

/** Something that {@code ./play bench} can run. {@link Workloads} lists them; several may share a name. */
public interface Workload {
    String name();

    /** Progress goes to standard error, since standard output is for the results. */
    List<Result> run(Settings settings) throws IOException, InterruptedException;
}
