package dev.botyard.service.play;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.BotProgram;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A program as it was sent, before its game is known: text, a house bot, or the member that some game defines. */
public record SentProgram(
        Map<String, Object> members,
        @Nullable String source,
        @Nullable String script,
        @Nullable String bot) {
    private static final String SOURCE = "source";
    private static final String SCRIPT = "script";
    private static final String BOT = "bot";

    /** Refuses unless there is exactly one member, and this game has it. */
    public Program readAs(GameModule game) {
        if (given().equals(List.of(BOT))) {
            throw new InvalidInput(
                    "/bot",
                    "wrong_form",
                    "A house bot cannot be the program here. In a stored game it takes a seat of its own, in `seats`.");
        }
        return read(game, formsOf(game));
    }

    /** As {@link #readAs}, where a {@link BotProgram} will do too. */
    public Program readWithBots(GameModule game) {
        List<String> forms = formsOf(game);
        forms.add(BOT);
        return read(game, forms);
    }

    private Program read(GameModule game, List<String> forms) {
        List<String> given = given();
        if (given.size() != 1 || !forms.contains(given.get(0))) {
            throw new InvalidInput(
                    given.size() == 1 ? "/" + given.get(0) : "",
                    "wrong_form",
                    "A program of this game has exactly one of " + listed(forms) + ". This one has "
                            + (given.isEmpty() ? "none of them" : listed(given)) + ".");
        }
        if (bot != null) {
            return new BotProgram(Inputs.oneOf(game.game().houseBots(), bot, "/bot"));
        }
        if (script != null) {
            return ((ScriptLanguage) game).fromScript(script);
        }
        return source != null
                ? game.fromSource(source)
                : game.fromMember(requireNonNull(members.get(game.programMember())));
    }

    private static List<String> formsOf(GameModule game) {
        List<String> forms = new ArrayList<>(List.of(SOURCE, game.programMember()));
        if (game instanceof ScriptLanguage language && language.scriptMember().equals(SCRIPT)) {
            forms.add(SCRIPT);
        }
        return forms;
    }

    /** Generated clients send {@code []} for a list that they do not use, so that counts only when it stands alone. */
    private List<String> given() {
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        all.put(SOURCE, source);
        all.putAll(members);
        all.put(SCRIPT, script);
        all.put(BOT, bot);
        all.values().removeIf(value -> value == null || value.equals(List.of()));
        return List.copyOf(all.isEmpty() ? members.keySet() : all.keySet());
    }

    private static String listed(List<String> names) {
        int last = names.size() - 1;
        return "`" + (last == 0 ? "" : String.join("`, `", names.subList(0, last)) + "` and `") + names.get(last) + "`";
    }
}
