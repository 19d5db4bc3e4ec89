package dev.botyard.http;

/** The body of a request that takes no member. It is read all the same, so that one such as {@code dryRun} is refused. */
public record EmptyRequest() {}
