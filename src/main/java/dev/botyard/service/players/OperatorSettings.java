package dev.botyard.service.players;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

/** The {@code BOTYARD_OPERATOR_*} settings. */
@ConfigMapping(prefix = "botyard.operator")
public interface OperatorSettings {
    /** The bearer token of the operator's routes, which are off without one. */
    Optional<String> key();

    /** What a new player must know. Without one, anyone may register. */
    Optional<String> registrationCode();
}
