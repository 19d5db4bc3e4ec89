package dev.botyard.platform.jobs;

/**
 * A job's row as it was claimed.
 *
 * @param token the row's {@code attempt}; once that has moved on, this claim can change nothing
 * @param ownerId 0 for a chore
 */
record Claim(long id, long token, String kind, long subject, String state, long ownerId, int failures) {}
