package dev.botyard.service.contests;

import dev.botyard.service.play.GameModule;
import dev.botyard.service.play.GameModules;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Finds a contest's format and game. */
@Singleton
public class ContestFormats {
    private final List<ContestFormat> formats;
    private final GameModules modules;

    ContestFormats(@All List<ContestFormat> formats, GameModules modules) {
        this.formats = formats;
        this.modules = modules;
    }

    /** The types of game that have contests. */
    public List<String> types() {
        return modules.with(GameModule.class).stream()
                .filter(game -> formatOf(game, false).isPresent())
                .map(GameModule::type)
                .toList();
    }

    public ContestFormat of(ContestRow contest) {
        return formatOf(modules.of(contest.type), contest.ratesScripts()).orElseThrow();
    }

    private Optional<ContestFormat> formatOf(GameModule game, boolean ratesScripts) {
        return formats.stream()
                .filter(format -> format.capability().isInstance(game) && format.ratesScripts() == ratesScripts)
                .findFirst();
    }
}
