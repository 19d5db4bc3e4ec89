package dev.botyard.service.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;

import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.jobs.Next;
import dev.botyard.service.play.GameModules;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The chore that brings a tournament's meetings into line with its {@link Schedule}, and fits the ratings. It decides
 * from the stored rows alone, under the tournament's lock, so it may run at any time and any number of times.
 */
@Singleton
class RatingJob implements JobKind {
    static final String KIND = "rate_tournament";

    private final TournamentRepository tournaments;
    private final ContenderRepository contenders;
    private final MeetingRepository meetings;
    private final GameModules modules;
    private final Jobs jobs;
    private final Event<Refitted> refitted;

    RatingJob(
            TournamentRepository tournaments,
            ContenderRepository contenders,
            MeetingRepository meetings,
            GameModules modules,
            Jobs jobs,
            Event<Refitted> refitted) {
        this.tournaments = tournaments;
        this.contenders = contenders;
        this.meetings = meetings;
        this.modules = modules;
        this.jobs = jobs;
        this.refitted = refitted;
    }

    @Override
    public Set<String> names() {
        return Set.of(KIND);
    }

    @Override
    public void run(Attempt attempt) {
        attempt.commit(() -> {
            tournaments.lock(attempt.subject()).ifPresent(tournament -> {
                attempt.absorbTwins();
                update(tournament);
            });
            return Next.DONE;
        });
    }

    private void update(Tournament tournament) {
        List<Contender> all = contenders.all(tournament);
        Set<Pairing> wanted = Schedule.of(all);
        Map<Pairing, WinLoss> results = new HashMap<>();
        meetings.all(tournament).forEach(meeting -> results.put(meeting.pairing(), meeting.results()));

        meetings.remove(results.keySet().stream().filter(not(wanted::contains)).toList());
        results.keySet().retainAll(wanted);
        List<Pairing> added = wanted.stream().filter(not(results::containsKey)).toList();
        meetings.add(added);

        Set<Long> playing = newerSides(wanted.stream()
                .filter(pairing -> results.getOrDefault(pairing, WinLoss.NONE).games() < tournament.games()));
        rate(tournament, all, results, playing);
        tournaments.setComplete(tournament, playing.isEmpty());

        // Last, since a job that commits holds its meeting while it asks for its own row.
        Set<Long> starting = newerSides(added.stream());
        all.stream().filter(contender -> starting.contains(contender.id())).forEach(this::startPlaying);
    }

    /** A contender does not wait for newer ones, or a stream of them could keep it off the list. */
    private void rate(Tournament tournament, List<Contender> all, Map<Pairing, WinLoss> results, Set<Long> playing) {
        boolean housePlays = all.stream().anyMatch(contender -> contender.isBot() && playing.contains(contender.id()));
        Map<Long, Strength> fitted =
                BradleyTerry.fit(all.stream().map(Contender::id).toList(), results, anchorIn(tournament, all));
        Map<Long, Strength> shown = new HashMap<>();
        List<Contender> newlyRated = new ArrayList<>();
        for (Contender contender : all) {
            Strength strength = requireNonNull(fitted.get(contender.id()));
            boolean played = !housePlays && !playing.contains(contender.id());
            boolean early = contender.isBot()
                    || (contender.overdue() && strength.results().games() > 0);
            if (contender.rated() || played || early) {
                shown.put(contender.id(), strength);
            }
            if (played && !contender.rated()) {
                newlyRated.add(contender);
            }
        }
        contenders.saveStrengths(shown);
        contenders.markRated(newlyRated.stream().map(Contender::id).toList());
        refitted.fire(new Refitted(
                tournament.contestId(),
                newlyRated.stream()
                        .filter(not(Contender::isBot))
                        .map(script -> requireNonNull(script.playerId()))
                        .toList()));
    }

    private long anchorIn(Tournament tournament, List<Contender> all) {
        String anchor = tournament.gameIn(modules).anchorBot();
        return all.stream()
                .filter(contender -> anchor.equals(contender.bot()))
                .findFirst()
                .orElseThrow()
                .id();
    }

    /** In place of any job that it has, which may be about to finish. */
    private void startPlaying(Contender contender) {
        jobs.remove(MeetingJob.KIND, contender.id());
        jobs.addComputing(MeetingJob.KIND, contender.id(), contender.ownerId(), List.of(""));
    }

    private static Set<Long> newerSides(Stream<Pairing> pairings) {
        return pairings.map(Pairing::newer).collect(Collectors.toSet());
    }
}
