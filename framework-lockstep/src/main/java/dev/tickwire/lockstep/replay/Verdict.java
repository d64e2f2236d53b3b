package dev.tickwire.lockstep.replay;

import java.util.Optional;

/**
 * What rerunning a replay showed.
 *
 * @param frame the last frame, or the first that differed
 * @param checksum of the rerun's state at that frame
 * @param compared how many recorded checksums and states the rerun matched
 * @param fault how the rerun differs from the recording, if it does. If the simulation threw, the two above are 0
 */
public record Verdict(long frame, long checksum, int compared, Optional<String> fault) {}
