package dev.tickwire.examples.tank.rules;

import java.util.Map;
import java.util.Objects;

/** The numbers of {@code tank.json}. Speeds are units a second, and rates are degrees a second. */
public record TankSpec(
        int hp,
        int damage,
        double cooldownSeconds,
        double topSpeed,
        double acceleration,
        double turnRate,
        double turretRate,
        double shellSpeed,
        double shellRange,
        int timeLimitSeconds) {

    public TankSpec {
        Map.<String, Number>of(
                        "hp",
                        hp,
                        "damage",
                        damage,
                        "cooldownSeconds",
                        cooldownSeconds,
                        "topSpeed",
                        topSpeed,
                        "acceleration",
                        acceleration,
                        "turnRate",
                        turnRate,
                        "turretRate",
                        turretRate,
                        "shellSpeed",
                        shellSpeed,
                        "shellRange",
                        shellRange,
                        "timeLimitSeconds",
                        timeLimitSeconds)
                .forEach((name, value) -> {
                    if (!(value.doubleValue() > 0)) {
                        throw new IllegalArgumentException(name + " is missing, or is not above 0");
                    }
                });
    }

    public static TankSpec standard() {
        return Objects.requireNonNull(Resources.read("tank.json", TankSpec.class));
    }

    public TankSpec withTimeLimit(int seconds) {
        return new TankSpec(
                hp,
                damage,
                cooldownSeconds,
                topSpeed,
                acceleration,
                turnRate,
                turretRate,
                shellSpeed,
                shellRange,
                seconds);
    }

    /** The limits within which the Unity clients' own numbers lie: the fastest tank, and the slowest shell. */
    TankSpec forUnityClients() {
        return new TankSpec(
                hp, damage, cooldownSeconds, 30, acceleration, turnRate, turretRate, 20, 1000, timeLimitSeconds);
    }
}
