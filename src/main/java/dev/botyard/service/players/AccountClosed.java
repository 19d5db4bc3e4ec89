package dev.botyard.service.players;

/**
 * The CDI event by which other services clean up after a player who was deleted or blocked. It is fired outside any
 * transaction, once the key has stopped working. It is fired again a little later, until every observer has returned,
 * which covers a crash and a request that was under way. So an observer opens its own transactions, and must be safe
 * to repeat.
 *
 * <p>A list that should leave such players out needs no observer: it can ask for {@code player.deleted_at} and {@code
 * player.blocked_at} to be null.
 *
 * @param deleted false for a block, which can be lifted: end what others wait for, but remove nothing
 */
public record AccountClosed(Player player, boolean deleted) {}
