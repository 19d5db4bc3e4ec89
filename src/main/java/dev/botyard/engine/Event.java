package dev.botyard.engine;

/** Something that happened in a turn. Each game has its own kinds. */
public interface Event {}
