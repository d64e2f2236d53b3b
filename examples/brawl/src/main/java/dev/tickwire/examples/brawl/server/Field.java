package dev.tickwire.examples.brawl.server;

import dev.tickwire.core.message.Encoded;
import dev.tickwire.examples.brawl.rules.Brawl;
import dev.tickwire.examples.brawl.rules.Messages.Attack;
import dev.tickwire.examples.brawl.rules.Messages.Die;
import dev.tickwire.examples.brawl.rules.Messages.Enter;
import dev.tickwire.examples.brawl.rules.Messages.Fighter;
import dev.tickwire.examples.brawl.rules.Messages.Heart;
import dev.tickwire.examples.brawl.rules.Messages.Hit;
import dev.tickwire.examples.brawl.rules.Messages.Move;
import dev.tickwire.examples.brawl.rules.Messages.Standings;
import dev.tickwire.examples.brawl.rules.Rules;
import dev.tickwire.examples.brawl.rules.Tactics;
import dev.tickwire.net.room.Member;
import dev.tickwire.net.room.Room;
import dev.tickwire.net.sync.EntitySet;
import dev.tickwire.net.sync.Inputs;
import dev.tickwire.net.sync.Vec;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** The one endless fight. It changes entities in plain code, and replication tells each client of those nearby. */
public final class Field extends Room {
    private static final Duration SHIELD = Duration.ofSeconds(3);
    private static final Duration COMPUTER_REST = Duration.ofSeconds(4);
    private static final Duration HEART_LIFE = Duration.ofSeconds(15);
    private static final int BEST_SHOWN = 5;
    private static final List<String> NAMES = List.of(
            "Bramble", "Pickle", "Moss", "Tansy", "阿虎", "Gristle", "Juniper", "Clobber", "小龙", "Nettle", "Biscuit",
            "Thump", "Sorrel", "Wombat", "Fennel", "Rumble", "Pepper", "Burdock", "Mochi", "Scrap", "Thistle", "Bonk",
            "Radish", "Flint");

    final EntitySet<Fighter> fighters = new EntitySet<>(this, Brawl.FIGHTERS);
    final EntitySet<Heart> hearts = new EntitySet<>(this, Brawl.HEARTS);
    private final Inputs<Fighter, Move> moves = new Inputs<>(fighters, Move::getNumber, Rules::step);
    private final Map<Member, Contestant> players = new LinkedHashMap<>();
    private final Map<Contestant, Tactics> computers = new LinkedHashMap<>();
    private final Map<Integer, Contestant> byFighter = new HashMap<>();
    private final SplittableRandom random;

    public Field(int computerCount, long seed) {
        random = new SplittableRandom(seed);
        for (int i = 0; i < computerCount; i++) {
            String name = NAMES.get(i % NAMES.size()) + (i < NAMES.size() ? "" : " " + (i / NAMES.size() + 1));
            computers.put(new Contestant(name, null), new Tactics(random.nextLong()));
        }
        rules().capacity(Rules.CAPACITY - computerCount).hideMembers();
        onMessage(Enter.class, (member, enter) -> enter(contestant(member)));
        onMessage(Move.class, moves::add);
        onMessage(
                Attack.class,
                (member, attack) -> attack(contestant(member), attack.getHeading(), attack.getSeenNanos()));
    }

    @Override
    protected void onOpen() {
        computers.keySet().forEach(this::enter);
        tick(Rules.TICK, this::step);
        every(Duration.ofSeconds(1), () -> broadcast(standings(BEST_SHOWN), member -> !member.isAway()));
    }

    @Override
    protected void onJoin(Member member) {
        players.put(member, new Contestant(member.name(), member));
        member.send(standings(BEST_SHOWN));
    }

    @Override
    protected void onLeave(Member member) {
        withdraw(contestant(member));
        players.remove(member);
    }

    /** The best, up to a number. */
    public Standings standings(int most) {
        Standings.Builder standings = Standings.newBuilder().setFighters(players.size() + computers.size());
        Stream.concat(players.values().stream(), computers.keySet().stream())
                .sorted(Comparator.comparing(contestant -> -contestant.knockouts))
                .limit(most)
                .forEach(each -> standings.addBestBuilder().setName(each.name).setKnockouts(each.knockouts));
        return standings.build();
    }

    private Contestant contestant(Member member) {
        return Objects.requireNonNull(players.get(member));
    }

    private void step() {
        moves.step();
        computers.forEach(this::think);
        hearts.ids().forEach(this::offerHeart);
        players.forEach((member, player) -> {
            if (player.isStanding()) {
                hearts.lookFrom(member, positionOf(player.fighter));
            }
        });
        fighters.publish();
        hearts.publish();
    }

    private void enter(Contestant contestant) {
        if (contestant.isStanding()) {
            return;
        }
        // The fight spreads with the crowd, until it fills the field.
        double spread = Math.min(3400, 160 * Math.sqrt(players.size() + computers.size()));
        Vec place = Rules.ahead(Vec.ZERO, random.nextDouble(360), spread * Math.sqrt(random.nextDouble()));
        int id = fighters.add(Rules.placed(Fighter.getDefaultInstance(), place)
                .setName(contestant.name)
                .setKnockouts(contestant.knockouts)
                .setHp(Rules.FULL_HP)
                .setShielded(true)
                .build());
        contestant.fighter = id;
        byFighter.put(id, contestant);
        if (contestant.member != null) {
            fighters.give(contestant.member, id);
        }
        after(SHIELD, () -> {
            if (fighters.contains(id)) {
                fighters.change(
                        id, fighter -> fighter.toBuilder().setShielded(false).build());
            }
        });
    }

    private void withdraw(Contestant contestant) {
        fighters.remove(contestant.fighter);
        byFighter.remove(contestant.fighter);
        contestant.fighter = EntitySet.NONE;
    }

    private void think(Contestant computer, Tactics tactics) {
        if (!computer.isStanding()) {
            return;
        }
        Vec me = positionOf(computer.fighter);
        List<Vec> foes = fighters.near(me, Tactics.NOTICE).stream()
                .filter(id -> canHurt(computer, id))
                .map(this::positionOf)
                .toList();
        List<Vec> nearHearts = hearts.near(me, Tactics.NOTICE).stream()
                .map(id -> Rules.position(hearts.get(id)))
                .toList();
        Tactics.Plan plan = tactics.decide(me, fighters.get(computer.fighter).getHp(), foes, nearHearts);
        fighters.change(computer.fighter, fighter -> Rules.step(fighter, Rules.move(0, plan.step())));
        plan.swing().ifPresent(heading -> attack(computer, heading, nowNanos()));
    }

    private boolean canHurt(Contestant attacker, int target) {
        return target != attacker.fighter && !fighters.get(target).getShielded();
    }

    private void attack(Contestant attacker, int heading, long seenNanos) {
        if (!attacker.trySwing(nowNanos())) {
            return;
        }
        fighters.change(
                attacker.fighter,
                fighter -> fighter.toBuilder()
                        .setSwings(fighter.getSwings() + 1)
                        .setSwingHeading(Math.floorMod(heading, 360))
                        .setShielded(false)
                        .build());
        Vec from = positionOf(attacker.fighter);
        for (int target : fighters.near(from, Brawl.SIGHT)) {
            // The target is judged where the attacker saw it, which is not where it is by now.
            if (canHurt(attacker, target)
                    && Rules.reaches(
                            from, heading, fighters.seenAt(target, seenNanos).position())) {
                hit(attacker, Objects.requireNonNull(byFighter.get(target)), heading);
            }
        }
    }

    private void hit(Contestant attacker, Contestant target, int heading) {
        fighters.change(target.fighter, fighter -> Rules.struck(fighter, heading));
        Vec place = positionOf(target.fighter);
        tellNear(
                place,
                Hit.newBuilder()
                        .setAttacker(attacker.fighter)
                        .setTarget(target.fighter)
                        .build());
        if (fighters.get(target.fighter).getHp() > 0) {
            return;
        }
        tellNear(
                place,
                Die.newBuilder()
                        .setAttacker(attacker.fighter)
                        .setAttackerName(attacker.name)
                        .setTarget(target.fighter)
                        .setTargetName(target.name)
                        .build());
        withdraw(target);
        attacker.knockouts++;
        fighters.change(
                attacker.fighter,
                fighter -> fighter.toBuilder().setKnockouts(attacker.knockouts).build());
        int heart = hearts.add(Heart.newBuilder()
                .setX((float) place.x())
                .setY((float) place.y())
                .build());
        after(HEART_LIFE, () -> hearts.remove(heart));
        if (target.member == null) {
            after(COMPUTER_REST, () -> enter(target));
        }
    }

    private void offerHeart(int heart) {
        fighters.near(Rules.position(hearts.get(heart)), 1.8 * Rules.BODY_RADIUS).stream()
                .filter(id -> fighters.get(id).getHp() < Rules.FULL_HP)
                .findFirst()
                .ifPresent(id -> {
                    fighters.change(id, Rules::healed);
                    hearts.remove(heart);
                });
    }

    private void tellNear(Vec place, Object message) {
        Encoded encoded = protocol().encode(message);
        for (int id : fighters.near(place, Brawl.SIGHT)) {
            Member member = Objects.requireNonNull(byFighter.get(id)).member;
            if (member != null) {
                member.send(encoded);
            }
        }
    }

    private Vec positionOf(int fighter) {
        return Rules.position(fighters.get(fighter));
    }
}
