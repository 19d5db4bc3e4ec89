package dev.botyard.http.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.ContextAttributes;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.service.play.GameModules;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Binds JSON to a request record with no guessing: an unknown member or a value of another type is a fault. */
@Singleton
public class JsonBinder {
    private final ObjectMapper mapper;

    /** The modules are for the members that they define. */
    public JsonBinder(GameModules modules) {
        mapper = JsonMapper.builder(JsonSyntax.FACTORY.copy())
                .withCoercionConfigDefaults(config -> {
                    for (CoercionInputShape shape : CoercionInputShape.values()) {
                        config.setCoercion(shape, CoercionAction.Fail);
                    }
                })
                .defaultAttributes(ContextAttributes.getEmpty().withSharedAttribute(GameModules.class, modules))
                .build();
    }

    /** The text has passed {@link JsonSyntax}. */
    <T> T bind(String json, Class<T> type) {
        try {
            T request = mapper.readValue(json, type);
            if (request == null) {
                throw wrongType("", type);
            }
            return request;
        } catch (UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            String parent =
                    pointer(unknown.getPath().subList(0, unknown.getPath().size() - 1));
            throw new InvalidInput(List.of(Inputs.unknownMember(unknown.getPropertyName(), known, parent)));
        } catch (JsonMappingException mismatch) {
            if (mismatch.getCause() instanceof InputCoercionException overflow) {
                // The exception's own path stops short of a map's key.
                String pointer = overflow.getProcessor()
                        .getParsingContext()
                        .pathAsPointer()
                        .toString();
                throw new InvalidInput(
                        pointer, "out_of_range", Inputs.subject(pointer) + " is far outside the allowed range.");
            }
            throw wrongType(
                    pointer(mismatch.getPath()),
                    mismatch instanceof MismatchedInputException input ? input.getTargetType() : null);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static String pointer(List<JsonMappingException.Reference> path) {
        return path.stream()
                .map(step ->
                        step.getFieldName() == null ? "/" + step.getIndex() : Message.pointerTo(step.getFieldName()))
                .collect(Collectors.joining());
    }

    private static InvalidInput wrongType(String pointer, @Nullable Class<?> wanted) {
        return new InvalidInput(
                pointer,
                "wrong_type",
                (pointer.isEmpty() ? "The body" : Inputs.subject(pointer)) + " must be " + describe(wanted) + ".");
    }

    private static String describe(@Nullable Class<?> type) {
        if (type == null) {
            return "of another type";
        }
        if (Number.class.isAssignableFrom(type)) {
            return "a whole number, with no quotes and no decimal point";
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return type == String.class ? "a string" : type == Boolean.class ? "true or false" : "an object";
    }
}
