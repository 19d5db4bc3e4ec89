package dev.botyard.http.adapter;

import dev.botyard.engine.Event;
import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.Rules;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.play.GameModule;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The part of a game's module that HTTP needs: its requests and views. It holds no rule.
 *
 * @param <R> the request member that is named after the game; faults point from that member
 */
public interface GameAdapter<R> extends GameModule {
    /** A starting position, and whether the request gave any part of it. */
    record Start(Position position, boolean given) {}

    /**
     * How much of a position a view shows.
     *
     * @param past whether the position was replayed, and so knows nothing of what the scripts held
     * @param owns the seats whose secrets are shown
     */
    record Sight(boolean past, IntPredicate owns) {
        public static final Sight PAST = new Sight(true, seat -> false);
        public static final Sight SPECTATOR = new Sight(false, seat -> false);

        /** That of someone who holds every seat. */
        public static final Sight OWNER = new Sight(false, seat -> true);

        public static Sight ofSeats(List<Integer> seats) {
            return new Sight(false, seats::contains);
        }
    }

    /** Every module is an adapter too. The services that pass modules around cannot name this type. */
    static GameAdapter<?> of(GameModule module) {
        return (GameAdapter<?>) module;
    }

    GameTypeView describe();

    Class<R> setupType();

    /** What the value of {@link #programMember} is bound to. */
    Type programMemberType();

    @Nullable
    Map<String, Object> rulesIn(R member);

    /** The turn is within the rules' limit. A simulation must reveal nothing that its request did not hold. */
    Start start(@Nullable R member, Rules rules, int turn, Seed seed, boolean simulation);

    /** The member that starts a game from this position, chests and all. Only a script's owner sees its globals. */
    R setup(Position position, Sight sight);

    /**
     * Refuses a position that a client has carried, unless a simulation could start from it. A module whose
     * {@link #setup} leaves out a part of the position checks that part too.
     */
    default void check(Position position, Seed seed) {
        start(setup(position, Sight.OWNER), position.rules(), position.turn(), seed, true);
    }

    /** The program as its owner sent it. */
    ProgramJson sentView(Program program);

    /** What a program that has run did, which anyone may see. */
    ProgramJson playedView(Program played);

    /** As {@link #playedView}, without the client's own labels, which play no part. Replays' checksums are made of it. */
    default ProgramJson plainView(Program played) {
        return playedView(played);
    }

    /** What a seat's entry in a finished turn shows of a played program, beside its {@code program}. */
    default Map<String, Object> playMembers(Program played) {
        return Map.of();
    }

    /** Built from the members that this sight may show, never by removing secrets. */
    Object positionView(Position position, Sight sight);

    EventView eventView(Event event);

    /** The position as the member that is named after its game. */
    default Map<String, Object> positionMember(Position position, Sight sight) {
        return Map.of(type(), positionView(position, sight));
    }
}
