package dev.botyard.service.games;

/** Where the program that a seat played came from. */
public enum Origin {
    SUBMITTED,
    DRAFT,
    BOT,
    NONE
}
