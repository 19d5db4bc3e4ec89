package dev.botyard.service.tournaments;

import dev.botyard.service.players.Player;
import org.jspecify.annotations.Nullable;

/** A house bot or a player, with a script's results against them. */
public record Opponent(@Nullable String bot, @Nullable Player player, WinLoss results) {}
