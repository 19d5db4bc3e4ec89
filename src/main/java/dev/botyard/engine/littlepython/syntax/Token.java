package dev.botyard.engine.littlepython.syntax;

import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.Spelling;

record Token(TokenKind kind, String text, Location at) {
    int line() {
        return at.line();
    }

    /** How a message names this token. */
    String shown() {
        return kind == TokenKind.END ? "the end of the script" : Spelling.quote(text);
    }
}
