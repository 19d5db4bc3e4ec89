package dev.botyard.service.contests.scored;

import dev.botyard.engine.Program;
import dev.botyard.platform.Page;
import dev.botyard.platform.Precondition;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.db.Transactions;
import dev.botyard.platform.waiting.Waiting;
import dev.botyard.service.contests.ContestFormats;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.evaluations.ScriptResult;
import dev.botyard.service.play.GameModules;
import dev.botyard.service.play.ScriptLanguage;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.StorageAllowance;
import dev.botyard.service.tournaments.Sample;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scripts of a scored contest, as their entrant and the organiser see them. */
@Singleton
public class ContestEntries {
    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final EntryRepository entries;
    private final ContestFormats formats;
    private final RatedFormat rated;
    private final Transactions transactions;
    private final Waiting waiting;
    private final StorageAllowance allowance;
    private final GameModules modules;

    ContestEntries(
            ContestRepository contests,
            EntrantRepository entrants,
            EntryRepository entries,
            ContestFormats formats,
            RatedFormat rated,
            Transactions transactions,
            Waiting waiting,
            StorageAllowance allowance,
            GameModules modules) {
        this.contests = contests;
        this.entrants = entrants;
        this.entries = entries;
        this.formats = formats;
        this.rated = rated;
        this.transactions = transactions;
        this.waiting = waiting;
        this.allowance = allowance;
        this.modules = modules;
    }

    /** The game whose scripts this contest takes. */
    public ScriptLanguage gameOf(UUID id) {
        ContestRow contest = transactions.call(() -> contests.read(id));
        formatOf(contest);
        return contest.requireGame(ScriptLanguage.class, modules);
    }

    /**
     * The script has been reviewed. The same one again changes nothing, even after the close, so a retry is safe. It is
     * scored anew only if the server failed to score it.
     */
    public ContestEntry enter(UUID id, Player player, Program script, Precondition precondition) {
        return transactions.call(() -> {
            ContestRow contest = contests.lock(id);
            ScriptFormat scoring = formatOf(contest);
            ScriptLanguage game = contest.requireGame(ScriptLanguage.class, modules);
            EntrantRow entrant = entrants.own(contest, player);
            Instant now = contests.now();
            Optional<EntryRow> before = entries.last(entrant);
            precondition.require(before.isPresent());
            EntryRow entry = before.filter(last -> script.equals(game.fromScript(last.source)))
                    .orElse(null);
            if (entry == null) {
                contest.requireUnclosed(now);
                allowance.spend(player, StorageAllowance.rowBytes(game.sourceOf(script)));
                scoring.stop(contest, List.of(entrant));
                entry = entries.add(entrant, game.sourceOf(script), now);
                scoring.practise(contest, entrant, entry);
            } else if (entry.status == ContestEntry.Status.FAILED && !contest.isClosedAt(now)) {
                scoring.practise(contest, entrant, entry);
            }
            return show(contest, entrant, entry, player);
        });
    }

    public ContestEntry last(UUID id, Player player) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id);
            EntrantRow entrant = entrants.own(contest, player);
            EntryRow entry = entries.last(entrant)
                    .orElseThrow(() ->
                            Refusal.notFound("entry_not_found", "You have not entered a script in this contest."));
            return show(contest, entrant, entry, player);
        });
    }

    /** Completes with the last entry once it is no longer being scored, and empty when the time is up. */
    public CompletableFuture<Optional<ContestEntry>> await(UUID id, Player player, Duration longest) {
        return waiting.until(
                ScriptFormat.topicOf(id, player.rowId()),
                longest,
                () -> Optional.of(last(id, player)).filter(entry -> entry.status() != ContestEntry.Status.SCORING));
    }

    public Page<ContestEntry> history(UUID id, UUID entrantId, @Nullable Player viewer, long before, int limit) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id);
            EntrantRow entrant = entrants.named(contest, entrantId);
            List<EntryRow> rows;
            if (contest.isOrganisedBy(viewer) || entrant.isHeldBy(viewer)) {
                rows = entries.newest(entrant, before, limit + 1);
            } else if (contest.openScripts && contest.isFinished()) {
                rows = entries.last(entrant).stream().toList();
            } else {
                throw Refusal.forbidden(
                        "not_your_entries", "These scripts are for their entrant and the organiser alone.");
            }
            return Page.of(rows, limit, row -> row.number).map(row -> show(contest, entrant, row, viewer));
        });
    }

    /** As {@link RatedFormat#sample}. */
    public Sample sample(
            UUID id, Player player, String opponent, Function<String, Optional<UUID>> entrantOf, int number) {
        return transactions.call(() -> {
            ContestRow contest = contests.read(id);
            if (!contest.ratesScripts()) {
                throw Refusal.conflict(
                        "wrong_contest_type", "Only a contest with the format `scripts` has sample games.");
            }
            entrants.own(contest, player);
            return rated.sample(contest, player, opponent, entrantOf, number);
        });
    }

    private ScriptFormat formatOf(ContestRow contest) {
        if (formats.of(contest) instanceof ScriptFormat format) {
            return format;
        }
        throw Refusal.conflict(
                "wrong_contest_type",
                "This contest's duels are played live. One that is created with the format `scripts` takes scripts.");
    }

    private ContestEntry show(ContestRow contest, EntrantRow entrant, EntryRow entry, @Nullable Player viewer) {
        boolean organiser = contest.isOrganisedBy(viewer);
        boolean involved = organiser || entrant.isHeldBy(viewer);
        boolean counted = entry.number == entrant.entries;
        return new ContestEntry(
                entry.number,
                entry.status,
                entry.source,
                entry.enteredAt,
                ScriptResult.read(entry.result, organiser),
                counted ? ScriptResult.read(entrant.finalResult, organiser) : null,
                counted && involved && contest.ratesScripts() ? rated.rivalsOf(contest, entrant) : null);
    }
}
