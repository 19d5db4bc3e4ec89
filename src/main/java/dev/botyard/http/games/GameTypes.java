package dev.botyard.http.games;

import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.escape.EscapeAdapter;
import dev.botyard.http.escape.EscapeRequest;
import dev.botyard.http.mining.MiningAdapter;
import dev.botyard.http.mining.MiningRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The games that the API offers. A new game is added here, and as a member of each request that names a type. */
public final class GameTypes {
    private static final MiningAdapter MINING = new MiningAdapter();
    private static final EscapeAdapter ESCAPE = new EscapeAdapter();

    static final List<GameAdapter<?>> ALL = List.of(MINING, ESCAPE);
    public static final List<String> NAMES =
            ALL.stream().map(adapter -> adapter.game().type()).toList();

    /** A request that names its type and may carry the member of that name. */
    public interface Typed {
        @Nullable
        String type();

        @Nullable
        MiningRequest mining();

        @Nullable
        EscapeRequest escape();
    }

    private GameTypes() {}

    public static GameAdapter<?> adapter(String type) {
        return ALL.get(NAMES.indexOf(type));
    }

    public static GameChoice<?> chosenBy(Typed request) {
        String type = Inputs.oneOf(NAMES, Inputs.required(request.type(), "/type"), "/type");
        List<GameChoice<?>> choices =
                List.of(new GameChoice<>(MINING, request.mining()), new GameChoice<>(ESCAPE, request.escape()));
        for (GameChoice<?> choice : choices) {
            String other = choice.adapter().game().type();
            if (choice.member() != null && !other.equals(type)) {
                throw new InvalidInput(
                        "/" + other,
                        "wrong_member",
                        "`type` is `" + type + "`, so `" + other + "` does not belong in this request.");
            }
        }
        return choices.get(NAMES.indexOf(type));
    }
}
