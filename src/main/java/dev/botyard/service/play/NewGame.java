package dev.botyard.service.play;

import dev.botyard.engine.Position;
import dev.botyard.engine.Program;
import dev.botyard.engine.chance.Seed;
import dev.botyard.service.players.Player;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked request for a game.
 *
 * @param custom whether it has its own seed, position or rules
 */
public record NewGame(
        GameModule module,
        Seed seed,
        Position start,
        boolean custom,
        Visibility visibility,
        List<NewSeat> seats,
        Metadata metadata) {
    public NewGame(
            GameModule module, Seed seed, Position start, boolean custom, Visibility visibility, List<NewSeat> seats) {
        this(module, seed, start, custom, visibility, seats, Metadata.NONE);
    }

    /** A player's seat, with a draft if it is the host's; a house bot's; or with neither an open one. */
    public record NewSeat(
            @Nullable Player player,
            @Nullable String bot,
            @Nullable Program draft,
            boolean autoplay) {
        public static final NewSeat OPEN = new NewSeat(null, null, null);

        public NewSeat(@Nullable Player player, @Nullable String bot, @Nullable Program draft) {
            this(player, bot, draft, false);
        }

        public static NewSeat of(Player player) {
            return new NewSeat(player, null, null);
        }

        public static NewSeat ofBot(String bot) {
            return new NewSeat(null, bot, null);
        }
    }
}
