package dev.botyard.service.leaderboards;

/**
 * Something to rank. Its SQL comes from the code, never from a request.
 *
 * @param table has a unique {@code player_id}, a {@code sort_key} and an index on {@code (sort_key, player_id)}. The
 *     lowest key comes first and equal keys tie, so a key must be made from the score as it is shown. A row with no key
 *     is not listed, nor is a deleted or blocked player's. A row that is no player's has a negative
 *     {@code player_id}.
 * @param result the JSON of what a row says besides its rank and player, from the table as {@code b}
 */
public record Leaderboard<T>(String table, String result, Class<T> resultType) {}
