package dev.botyard.http.problems;

import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error or a warning, with the place that it is about. A fault outside the body has a parameter and an empty pointer. */
public record MessageView(
        String pointer,
        @Nullable String parameter,
        String code,
        String detail,
        @Nullable Integer line,
        @Nullable Integer column,
        @Nullable String blockId) {
    public static MessageView of(Message message) {
        Location at = message.at();
        return new MessageView(
                message.pointer(),
                null,
                message.code(),
                message.detail(),
                at == null ? null : at.line(),
                at == null ? null : at.column(),
                message.blockId());
    }

    public static List<MessageView> of(List<Message> messages) {
        return messages.stream().map(MessageView::of).toList();
    }
}
