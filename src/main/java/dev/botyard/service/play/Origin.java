package dev.botyard.service.play;

/** Where the program that a seat played came from. */
public enum Origin {
    SUBMITTED,
    DRAFT,
    BOT,
    NONE
}
