package dev.botyard.http.problems;

import dev.botyard.engine.Message;
import java.util.List;

/** A query parameter or header that is bad, or is needed. */
public final class InvalidParameter extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient List<MessageView> views;

    public InvalidParameter(String name, Message fault) {
        this(List.of(new MessageView("", name, fault.code(), fault.detail(), null, null, null)));
    }

    /** Each of the faults may name a parameter that would settle it. */
    public InvalidParameter(List<MessageView> views) {
        super(views.get(0).detail(), null, false, false);
        this.views = views;
    }
}
