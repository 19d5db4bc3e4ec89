package dev.botyard.service.play;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Inputs;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The games that this server offers. */
@Singleton
public class GameModules {
    private final Map<String, GameModule> byType = new LinkedHashMap<>();

    public GameModules(@All List<GameModule> modules) {
        modules.forEach(module -> byType.put(module.type(), module));
    }

    /** Those that have a capability. With {@code GameModule.class}, all. */
    public <M extends GameModule> List<M> with(Class<M> capability) {
        return byType.values().stream()
                .filter(capability::isInstance)
                .map(capability::cast)
                .toList();
    }

    public List<String> typesWith(Class<? extends GameModule> capability) {
        return with(capability).stream().map(GameModule::type).toList();
    }

    public <M extends GameModule> Optional<M> find(Class<M> capability, String type) {
        return Optional.ofNullable(byType.get(type))
                .filter(capability::isInstance)
                .map(capability::cast);
    }

    /** For a type that was stored. */
    public GameModule of(String type) {
        return requireNonNull(byType.get(type), type);
    }

    /** For the {@code type} of a request. A game that lacks the capability is refused like an unknown one. */
    public <M extends GameModule> M named(Class<M> capability, @Nullable String type) {
        return capability.cast(of(Inputs.oneOf(typesWith(capability), Inputs.required(type, "/type"), "/type")));
    }
}
