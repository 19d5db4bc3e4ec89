package dev.botyard.service.competition;

import dev.botyard.platform.Secrets;
import dev.botyard.platform.SessionSql;
import dev.botyard.platform.jobs.Attempt;
import dev.botyard.platform.jobs.JobKind;
import dev.botyard.platform.jobs.Jobs;
import dev.botyard.platform.jobs.Next;
import dev.botyard.service.competition.EscapeScoring.Draw;
import jakarta.inject.Singleton;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAdjusters;
import java.util.List;

/**
 * The chore that draws new seeds each Monday, rescores every entry on them out of sight, and then lists them all in
 * one transaction. Its one job comes from the migration, and never ends.
 */
@Singleton
class EscapeRedraw implements JobKind {
    /** Enough to keep many instances busy until the next look, and few enough for a short transaction. */
    private static final int AT_ONCE = 100;

    private final SessionSql database;
    private final EscapeScoring scoring;

    EscapeRedraw(SessionSql database, EscapeScoring scoring) {
        this.database = database;
        this.scoring = scoring;
    }

    static Instant mondayAfter(Instant time) {
        return time.atZone(ZoneOffset.UTC)
                .toLocalDate()
                .with(TemporalAdjusters.next(DayOfWeek.MONDAY))
                .atStartOfDay(ZoneOffset.UTC)
                .toInstant();
    }

    @Override
    public String name() {
        return "redraw_escape_seeds";
    }

    @Override
    public void run(Attempt attempt) {
        attempt.commit(this::step);
    }

    private Next step() {
        List<Draw> draws = scoring.lockDraws();
        if (draws.size() == 1) {
            database.update("insert into escape_draw (seed, listed) values (?1, false)", Secrets.randomHex(256));
            return Next.again("");
        }
        Draw next = draws.get(0);
        Instant now = (Instant) database.rows("select clock_timestamp()").get(0)[0];
        if (rescoreMore(next) || awaitsListedEntries(next)) {
            return Next.at(now.plusSeconds(1));
        }
        scoring.remove(draws.get(1));
        database.update("update escape_draw set listed = true");
        return Next.at(mondayAfter(now));
    }

    /** Returns whether any entry was still without an evaluation on this draw. */
    private boolean rescoreMore(Draw next) {
        long underWay = (Long) database.rows(
                        "select count(*) from escape_score where draw_id = ?1 and evaluation_id is not null", next.id())
                .get(0)[0];
        long room = Math.max(0, AT_ONCE - underWay);
        List<Object[]> entries = database.rows("""
                select player_id, source from escape_entry e
                where not exists (select from escape_score where player_id = e.player_id and draw_id = ?1) limit ?2""", next.id(), room + 1);
        entries.stream().limit(room).forEach(row -> scoring.start(next, (Long) row[0], (String) row[1], Jobs.SERVER));
        return !entries.isEmpty();
    }

    /**
     * Whether anyone would drop off the board, or go back to a script that they have replaced. Newcomers are not waited
     * for, or a stream of them could hold it for ever.
     */
    private boolean awaitsListedEntries(Draw next) {
        return !database.rows("""
                select 1 from escape_score s join escape_standing listed using (player_id)
                where s.draw_id = ?1 and s.evaluation_id is not null and listed.score is not null
                    and (s.score is null or listed.evaluation_id is null)
                limit 1""", next.id()).isEmpty();
    }
}
