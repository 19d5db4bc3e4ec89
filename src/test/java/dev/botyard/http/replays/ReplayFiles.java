package dev.botyard.http.replays;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.botyard.testing.Answer;
import dev.botyard.testing.TestGame;
import dev.botyard.testing.Trees;
import dev.botyard.testing.User;

/** Downloading, editing and verifying replay files. */
public final class ReplayFiles {
    static final String VERIFY = "/v1/replays/verify";

    private ReplayFiles() {}

    public static Answer download(User viewer, TestGame game) {
        return viewer.get(game.path() + "/replay").ok();
    }

    public static Answer verify(User user, Object file) {
        return user.send("POST", VERIFY, file.toString());
    }

    /** A copy with another value at the pointer, or with none. */
    static JsonNode edited(JsonNode file, String pointer, String value) {
        JsonNode copy = file.deepCopy();
        JsonPointer path = JsonPointer.compile(pointer);
        JsonNode parent = copy.at(path.head());
        if (parent instanceof ArrayNode list) {
            int index = path.last().getMatchingIndex();
            list.remove(index);
            if (value != null) {
                list.insert(index, Trees.json(value));
            }
        } else if (value == null) {
            ((ObjectNode) parent).remove(path.last().getMatchingProperty());
        } else {
            ((ObjectNode) parent).set(path.last().getMatchingProperty(), Trees.json(value));
        }
        return copy;
    }
}
