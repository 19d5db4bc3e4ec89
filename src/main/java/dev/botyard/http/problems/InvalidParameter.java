package dev.botyard.http.problems;

import dev.botyard.engine.Message;

/** A bad query parameter or header. */
public final class InvalidParameter extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient MessageView view;

    public InvalidParameter(String name, Message fault) {
        super(fault.detail(), null, false, false);
        this.view = new MessageView("", name, fault.code(), fault.detail(), null, null, null);
    }
}
