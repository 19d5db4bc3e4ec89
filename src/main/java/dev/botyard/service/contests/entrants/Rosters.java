package dev.botyard.service.contests.entrants;

import static java.util.Objects.requireNonNull;

import dev.botyard.engine.Faults;
import dev.botyard.engine.Inputs;
import dev.botyard.engine.InvalidInput;
import dev.botyard.engine.Message;
import dev.botyard.engine.text.Location;
import dev.botyard.engine.text.Spelling;
import dev.botyard.platform.Refusal;
import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.Entrant;
import dev.botyard.service.contests.EntrantList;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.players.Player;
import dev.botyard.service.players.Players;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Accounts that an organiser makes for a class. One is its holder's alone once they have replaced its key. */
@Singleton
public class Rosters {
    /** A name as it was read, with its place: an item of a list, or a line of a file. */
    public record Name(
            String text, String pointer, @Nullable Integer line) {
        public Message fault(String code, String detail) {
            return line == null ? Message.of(pointer, code, detail) : faultInLine(line, code, detail);
        }

        private String place() {
            return line == null ? Inputs.subject(pointer) : "Line " + line;
        }
    }

    /** The key is there if this request made one. */
    public record Issued(
            UUID id, String name, boolean created, @Nullable String apiKey) {}

    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final Players players;
    private final Transactions transactions;

    Rosters(ContestRepository contests, EntrantRepository entrants, Players players, Transactions transactions) {
        this.contests = contests;
        this.entrants = entrants;
        this.players = players;
        this.transactions = transactions;
    }

    public static Message faultInLine(int line, String code, String detail) {
        return new Message("", code, "Line " + line + ": " + detail, new Location(line, 1), null);
    }

    /** Adds a fault for each name that no player could have, or that is there twice. */
    public static void check(List<Name> names, Faults faults) {
        Map<String, Name> seen = new HashMap<>();
        for (Name name : names) {
            try {
                Players.checkName(name.text(), name.pointer());
            } catch (InvalidInput invalid) {
                invalid.messages().forEach(fault -> faults.add(name.fault(fault.code(), fault.detail())));
                continue;
            }
            Name twin = seen.putIfAbsent(EntrantList.reading(name.text()), name);
            if (twin != null) {
                faults.add(name.fault(
                        "duplicate_name",
                        twin.place() + " has " + Spelling.quote(twin.text())
                                + " already. If these are two people, add an initial."));
            }
        }
    }

    /**
     * Adds all the names or none. They have passed {@link #check}.
     *
     * @param reissue whether those whom the roster has already get a new key
     * @param register is told how many accounts are about to be made, if any, and may refuse
     */
    public List<Issued> add(UUID id, Player organiser, List<Name> names, boolean reissue, IntConsumer register) {
        return transactions.call(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            EntrantList entrantList = new EntrantList(contest, entrants);
            InvalidInput.throwIfAny(names.stream()
                    .flatMap(name -> clash(name, entrantList).stream())
                    .toList());
            Map<Long, Player> accounts = entrants.players(contest);
            if (reissue) {
                players.lockKeys(names.stream()
                        .flatMap(name -> entrantList.called(name.text()).stream())
                        .map(known -> requireNonNull(accounts.get(known.id)))
                        .toList());
            }
            int unknown = (int) names.stream()
                    .filter(name -> entrantList.called(name.text()).isEmpty())
                    .count();
            if (unknown > 0) {
                contest.requireOpen(contests.now());
                entrantList.requireRoomFor(unknown);
                register.accept(unknown);
            }
            return names.stream()
                    .map(name -> entrantList
                            .called(name.text())
                            .map(known -> listAgain(known, reissue, accounts))
                            .orElseGet(() -> enrol(name.text(), entrantList)))
                    .toList();
        });
    }

    public Issued reissue(UUID id, Player organiser, UUID entrantId) {
        return transactions.call(() -> {
            ContestRow contest = contests.lock(id).requireOrganiser(organiser);
            EntrantRow entrant = entrants.named(contest, entrantId);
            if (entrant.origin != Entrant.Origin.ROSTER) {
                throw Refusal.forbidden(
                        "not_from_roster",
                        "This contest's roster did not make this entrant, so their key is not yours to replace.");
            }
            return withNewKey(entrant, entrants.players(contest))
                    .orElseThrow(
                            () -> Refusal.forbidden(
                                    "not_from_roster",
                                    "This entrant has replaced the roster's key with their own, which is not yours to replace."));
        });
    }

    private static Optional<Message> clash(Name name, EntrantList entrantList) {
        return entrantList
                .called(name.text())
                .filter(known -> known.origin != Entrant.Origin.ROSTER)
                .map(
                        known -> name.fault(
                                "name_taken",
                                Spelling.quote(name.text())
                                        + " is in the contest already, but not from its roster. Leave this name out, or remove that entrant."));
    }

    private Issued enrol(String name, EntrantList entrantList) {
        Players.Registration account = players.registerInTransaction(name);
        return handOut(entrantList.addPlayer(account.player(), name, Entrant.Origin.ROSTER), true, account.apiKey());
    }

    private Issued listAgain(EntrantRow entrant, boolean reissue, Map<Long, Player> accounts) {
        Issued unchanged = issued(entrant, false, null);
        return reissue ? withNewKey(entrant, accounts).orElse(unchanged) : unchanged;
    }

    /** Empty if the account's key is no longer the one that the roster made. */
    private Optional<Issued> withNewKey(EntrantRow entrant, Map<Long, Player> accounts) {
        Player player = requireNonNull(accounts.get(entrant.id));
        return players.replaceKeyInTransaction(player, requireNonNull(entrant.keyHash))
                .map(account -> handOut(entrant, false, account.apiKey()));
    }

    private static Issued handOut(EntrantRow entrant, boolean created, String apiKey) {
        entrant.keyHash = Secrets.sha256(apiKey);
        return issued(entrant, created, apiKey);
    }

    private static Issued issued(EntrantRow entrant, boolean created, @Nullable String apiKey) {
        return new Issued(entrant.publicId, requireNonNull(entrant.name), created, apiKey);
    }
}
