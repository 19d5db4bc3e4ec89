package dev.botyard.http.steps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.checkIndex;
import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Ending;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.Position;
import dev.botyard.engine.text.Spelling;
import dev.botyard.http.adapter.GameAdapter;
import dev.botyard.http.adapter.GameChoice;
import dev.botyard.platform.compute.RequestMemory;
import dev.botyard.service.steps.PackedJson;
import dev.botyard.service.steps.State;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.zip.CRC32C;

/**
 * A {@link State} as the text that a client carries: a checksum and then five fields, in Base64. The checksum tells a
 * damaged state from a good one, but anyone can compute it. So nothing that is read here is trusted.
 */
final class StateText {
    private static final String FORMAT = "1";
    private static final int FIELDS = 5;
    private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();

    /** Neither a seed nor JSON can hold it. */
    private static final String SEPARATOR = "\0";

    private final GameAdapter<?> game;

    StateText(GameAdapter<?> game) {
        this.game = game;
    }

    String write(State state) {
        String ending = state.ending() == null ? "" : PackedJson.write(state.ending());
        String position = game.codec().packPosition(state.position());
        return seal(String.join(SEPARATOR, FORMAT, game.type(), state.seed().text(), ending, position));
    }

    /** Or {@link InvalidInput} at {@code /state}. */
    State read(String text) {
        RequestMemory.expect(RequestMemory.Use.POSITION, text.length());
        String[] fields = unseal(text).split(SEPARATOR, FIELDS);
        if (fields.length != FIELDS || !fields[0].equals(FORMAT)) {
            throw refusal("was written in a form that this release cannot read.");
        }
        if (!fields[1].equals(game.type())) {
            throw refusal("is of the game " + Spelling.quote(fields[1]) + ", but `type` is `" + game.type() + "`.");
        }
        try {
            Ending ending = fields[3].isEmpty() ? null : PackedJson.read(fields[3], Ending.class);
            State state = new State(GameChoice.seed(fields[2]), game.codec().unpackPosition(fields[4]), ending);
            check(state);
            return state;
        } catch (InvalidInput impossible) {
            throw refusal("holds an impossible game. " + impossible.getMessage());
        } catch (RuntimeException malformed) {
            // A codec is made for its own text, and may fail on any other in any way.
            throw refusal("holds no game that can be read.");
        }
    }

    /** A finished game breaks the rules for a start, as when two share a cell. It is only ever shown again. */
    private void check(State state) {
        Position position = state.position();
        Inputs.inRange(position.turn(), 1, position.rules().turnLimit(), "/turn");
        if (state.ending() == null) {
            game.check(position, state.seed());
        } else {
            checkEnding(state.ending());
            game.positionView(position, GameAdapter.Sight.OWNER);
        }
    }

    private void checkEnding(Ending ending) {
        requireNonNull(ending.reason());
        if (ending.winner() != null) {
            checkIndex(ending.winner(), game.game().seats());
        }
        Message error = ending.error();
        if (error != null) {
            requireNonNull(error.pointer());
            requireNonNull(error.code());
            requireNonNull(error.detail());
        }
    }

    static String seal(String fields) {
        byte[] content = fields.getBytes(UTF_8);
        ByteBuffer sealed = ByteBuffer.allocate(Integer.BYTES + content.length)
                .putInt(checksum(content, 0))
                .put(content);
        return ENCODER.encodeToString(sealed.array());
    }

    static String unseal(String text) {
        byte[] sealed;
        try {
            sealed = Base64.getUrlDecoder().decode(text);
        } catch (IllegalArgumentException notBase64) {
            throw altered();
        }
        if (sealed.length <= Integer.BYTES
                || ByteBuffer.wrap(sealed).getInt() != checksum(sealed, Integer.BYTES)
                // The decoder passes over padding, and over spare bits in the last letter.
                || !ENCODER.encodeToString(sealed).equals(text)) {
            throw altered();
        }
        return new String(sealed, Integer.BYTES, sealed.length - Integer.BYTES, UTF_8);
    }

    private static int checksum(byte[] bytes, int from) {
        CRC32C sum = new CRC32C();
        sum.update(bytes, from, bytes.length - from);
        return (int) sum.getValue();
    }

    private static InvalidInput altered() {
        return refusal("has been altered or cut short. Send it exactly as an answer gave it.");
    }

    private static InvalidInput refusal(String fault) {
        return new InvalidInput("/state", "invalid_state", "This `state` " + fault);
    }
}
