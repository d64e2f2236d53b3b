package dev.tickwire.examples.tank.server;

import dev.tickwire.core.session.Session;
import dev.tickwire.examples.tank.protocol.MsgGetRoomInfo;
import dev.tickwire.examples.tank.rules.TankMap;
import dev.tickwire.examples.tank.server.Profiles.Tally;
import dev.tickwire.net.room.Member;
import dev.tickwire.server.account.Accounts;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Who is in a room, people and bots, and in which camp. A tank's id is its player's name. */
final class Lineup {
    static final int SEATS = 2 * TankMap.CAMP_SIZE;

    /** Enough that some are free, whatever the people are called. */
    private static final List<String> BOT_NAMES =
            List.of("Bot Anvil", "Bot Boar", "Bot Cinder", "Bot Dune", "Bot Ember", "Bot Flint");

    private final Map<Member, Session> people = new LinkedHashMap<>();
    private final Map<String, Integer> bots = new LinkedHashMap<>();

    void add(Member member) {
        people.put(member, Objects.requireNonNull(member.session()));
        Integer namesake = bots.remove(member.name());
        if (namesake != null) {
            addBot(namesake);
        }
    }

    void remove(Member member) {
        people.remove(member);
    }

    void addBot(int camp) {
        Set<String> taken = camps().keySet();
        bots.put(
                BOT_NAMES.stream()
                        .filter(name -> !taken.contains(name))
                        .findFirst()
                        .orElseThrow(),
                camp);
    }

    boolean removeBot(String id) {
        return bots.remove(id) != null;
    }

    Set<String> bots() {
        return bots.keySet();
    }

    /** Each tank's camp: people first, longest-standing first. */
    Map<String, Integer> camps() {
        Map<String, Integer> camps = new LinkedHashMap<>();
        people.keySet().forEach(member -> camps.put(member.name(), member.team()));
        camps.putAll(bots);
        return camps;
    }

    int size(int camp) {
        return Collections.frequency(camps().values(), camp);
    }

    int smallerCamp() {
        return size(2) < size(1) ? 2 : 1;
    }

    /** Gives each of these members a win or a loss, and returns that for the database. */
    Profiles.Outcome score(List<Member> members, int winningCamp) {
        Map<String, Boolean> won = new HashMap<>();
        for (Member member : members) {
            Session session = Objects.requireNonNull(people.get(member));
            session.attach(Tally.class, tallyOf(session).after(member.team() == winningCamp));
            won.put(Accounts.player(member).id(), member.team() == winningCamp);
        }
        return new Profiles.Outcome(won);
    }

    MsgGetRoomInfo describe() {
        MsgGetRoomInfo.Builder info = MsgGetRoomInfo.newBuilder();
        people.forEach((member, session) -> info.addPlayersBuilder()
                .setId(member.name())
                .setCamp(member.team())
                .setWin(tallyOf(session).win())
                .setLost(tallyOf(session).lost())
                .setIsOwner(member.isOwner() ? 1 : 0));
        bots.forEach(
                (id, camp) -> info.addPlayersBuilder().setId(id).setCamp(camp).setIsBot(true));
        return info.build();
    }

    static Tally tallyOf(Session session) {
        return Objects.requireNonNullElse(session.attachment(Tally.class), Tally.NONE);
    }
}
