package dev.botyard.service.contests.entrants;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.InvalidInput;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.Entrant;
import dev.botyard.service.contests.EntrantList;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.contests.FormerEntrantRepository;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import dev.botyard.service.rosters.RosterName;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Accounts that an organiser makes for a class. One is its holder's alone once they have replaced its key. */
@Singleton
public class Rosters {
    /** The key is there if this request made one. */
    public record Issued(
            UUID id,
            String name,
            @Nullable String externalId,
            boolean created,
            @Nullable String apiKey,
            @Nullable String keyId) {}

    public record Imported(String contestName, List<Issued> items, List<RosterName> returning) {}

    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final FormerEntrantRepository formerEntrants;
    private final Players players;
    private final Transactions transactions;

    Rosters(
            ContestRepository contests,
            EntrantRepository entrants,
            FormerEntrantRepository formerEntrants,
            Players players,
            Transactions transactions) {
        this.contests = contests;
        this.entrants = entrants;
        this.formerEntrants = formerEntrants;
        this.players = players;
        this.transactions = transactions;
    }

    /** It changes nothing. */
    public RosterMatch match(UUID id, Player organiser, List<RosterName> names) {
        return transactions.call(() -> match(contests.read(id).requireOrganiser(organiser), names));
    }

    private RosterMatch match(ContestRow contest, List<RosterName> names) {
        return new RosterMatch(
                names, entrants.remaining(contest), formerEntrants.removed(contest, 0, Integer.MAX_VALUE));
    }

    /**
     * Adds all the names or none. Each is valid, and two that are the same have different ids.
     *
     * @param reissue whether those whom the roster has already get a new key
     * @param register is told how many accounts are about to be made, if any, and may refuse
     */
    public Imported add(UUID id, Player organiser, List<RosterName> names, boolean reissue, IntConsumer register) {
        return transactions.call(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            EntrantList entrantList = new EntrantList(contest, entrants);
            RosterMatch match = match(contest, names);
            InvalidInput.throwIfAny(match.faults());
            Map<Long, Player> accounts = entrants.players(contest);
            if (reissue) {
                players.lockKeys(names.stream()
                        .flatMap(name -> match.entrantOf(name).stream())
                        .map(known -> requireNonNull(accounts.get(known.id)))
                        .toList());
            }
            int unknown =
                    (int) names.stream().filter(name -> !match.knows(name)).count();
            if (unknown > 0) {
                contest.requireOpen(contests.now());
                entrantList.requireRoomFor(unknown);
                register.accept(unknown);
            }
            return new Imported(
                    contest.name,
                    names.stream()
                            .map(name -> asListed(
                                    name,
                                    match.entrantOf(name)
                                            .map(known -> listAgain(known, name, reissue, accounts))
                                            .orElseGet(() -> enrol(name, entrantList))))
                            .toList(),
                    match.returning());
        });
    }

    /** Where an id tells pupils apart, the answer has no need of the standings' "Name (2)". */
    private static Issued asListed(RosterName name, Issued issued) {
        return name.externalId() == null
                ? issued
                : new Issued(
                        issued.id(), name.text(), name.externalId(), issued.created(), issued.apiKey(), issued.keyId());
    }

    private Issued enrol(RosterName name, EntrantList entrantList) {
        Players.Registration account = players.registerInTransaction(name.text());
        EntrantRow entrant =
                entrantList.addPlayer(account.player(), entrantList.freeName(name.text()), Entrant.Origin.ROSTER);
        entrant.externalId = name.externalId();
        return handOut(entrant, true, account.apiKey());
    }

    private Issued listAgain(EntrantRow entrant, RosterName name, boolean reissue, Map<Long, Player> accounts) {
        if (entrant.externalId == null) {
            entrant.externalId = name.externalId();
        }
        Issued unchanged = issued(entrant, false, null);
        return reissue ? withNewKey(entrant, accounts).orElse(unchanged) : unchanged;
    }

    /** Empty if the account's key is not the last that this contest made. */
    Optional<Issued> withNewKey(EntrantRow entrant, Map<Long, Player> accounts) {
        Player player = requireNonNull(accounts.get(entrant.id));
        return Optional.ofNullable(entrant.keyHash)
                .flatMap(hash -> players.replaceKeyInTransaction(player, hash))
                .map(account -> handOut(entrant, false, account.apiKey()));
    }

    static Issued handOut(EntrantRow entrant, boolean created, String apiKey) {
        entrant.keyHash = Secrets.sha256(apiKey);
        return issued(entrant, created, apiKey);
    }

    private static Issued issued(EntrantRow entrant, boolean created, @Nullable String apiKey) {
        return new Issued(
                entrant.publicId,
                requireNonNull(entrant.name),
                entrant.externalId,
                created,
                apiKey,
                apiKey == null ? null : entrant.keyId());
    }
}
