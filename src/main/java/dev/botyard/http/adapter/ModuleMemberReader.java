package dev.botyard.http.adapter;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.botyard.service.play.GameModules;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds one of the {@link ModuleMembers}, and refuses a name that no module has as Jackson refuses any unknown one. */
final class ModuleMemberReader extends JsonDeserializer<Object> implements ContextualDeserializer {
    private final Map<String, Type> types = new HashMap<>();
    private final List<Object> known = new ArrayList<>();

    @Override
    public JsonDeserializer<?> createContextual(DeserializationContext context, BeanProperty property) {
        GameModules modules = (GameModules) context.getAttribute(GameModules.class);
        ModuleMemberReader reader = new ModuleMemberReader();
        for (RecordComponent component :
                property.getMember().getDeclaringClass().getRecordComponents()) {
            ModuleMembers wanted = component.getAnnotation(ModuleMembers.class);
            if (wanted == null) {
                reader.known.add(component.getName());
            } else {
                modules.with(wanted.of()).forEach(module -> reader.add(GameAdapter.of(module), wanted.value()));
            }
        }
        reader.known.addAll(reader.types.keySet());
        return reader;
    }

    private void add(GameAdapter<?> game, ModuleMembers.Part part) {
        String name = part == ModuleMembers.Part.PROGRAM ? game.programMember() : game.type();
        Type type = switch (part) {
            case SETUP -> game.setupType();
            case RULES -> RulesRequest.class;
            case PROGRAM -> game.programMemberType();
        };
        if (!type.equals(types.computeIfAbsent(name, unseen -> type))) {
            throw new IllegalStateException("Two games give different types to the member " + name);
        }
    }

    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        return context.readValue(parser, context.constructType(typeAt(parser)));
    }

    @Override
    public @Nullable Object getNullValue(DeserializationContext context) throws JsonMappingException {
        typeAt(context.getParser());
        return null;
    }

    /** Jackson asks for this before it fills in the map. Its default would look for a member's name. */
    @Override
    public @Nullable Object getAbsentValue(DeserializationContext context) {
        return null;
    }

    private Type typeAt(JsonParser parser) throws JsonMappingException {
        // An object or a list has opened a context of its own by now.
        JsonStreamContext holder = parser.currentToken().isStructStart()
                ? parser.getParsingContext().getParent()
                : parser.getParsingContext();
        Type type = types.get(holder.getCurrentName());
        if (type == null) {
            throw new UnrecognizedPropertyException(
                    parser, "Unknown member", parser.currentLocation(), Record.class, holder.getCurrentName(), known);
        }
        return type;
    }
}
