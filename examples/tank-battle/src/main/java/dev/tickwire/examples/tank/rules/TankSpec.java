package dev.tickwire.examples.tank.rules;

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
        Resources.requirePositive("hp", hp);
        Resources.requirePositive("damage", damage);
        Resources.requirePositive("cooldownSeconds", cooldownSeconds);
        Resources.requirePositive("topSpeed", topSpeed);
        Resources.requirePositive("acceleration", acceleration);
        Resources.requirePositive("turnRate", turnRate);
        Resources.requirePositive("turretRate", turretRate);
        Resources.requirePositive("shellSpeed", shellSpeed);
        Resources.requirePositive("shellRange", shellRange);
        Resources.requirePositive("timeLimitSeconds", timeLimitSeconds);
    }

    public static TankSpec standard() {
        return Resources.read("tank.json", Resources.open("tank.json"), TankSpec.class);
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
