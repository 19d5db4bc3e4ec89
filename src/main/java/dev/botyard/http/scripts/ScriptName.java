package dev.botyard.http.scripts;

import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.http.problems.InvalidParameter;
import java.util.regex.Pattern;

/** What a saved script may be called. Two different paths must never name the same script by accident. */
final class ScriptName {
    /** Bytes that are not UTF-8 arrive as U+FFFD. */
    private static final Pattern NAME = Pattern.compile("[^\\p{Cc}\\x{FFFD}]{1,100}");

    private static final String CODE = "bad_script_name";
    private static final String RULE =
            "A script's name has 1 to 100 characters and no control character. Percent-encode it as UTF-8, a `;` too.";

    private ScriptName() {}

    /** The router drops a bare semicolon and what follows it. */
    static String inPath(String name, String path) {
        if (!NAME.matcher(name).matches() || path.contains(";")) {
            throw new InvalidParameter("name", Message.of("", CODE, RULE));
        }
        return name;
    }

    static String checked(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new InvalidInput("", CODE, RULE);
        }
        return name;
    }
}
