package dev.botyard.http.contests;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.botyard.engine.Words;
import dev.botyard.http.Call;
import dev.botyard.http.Paging;
import dev.botyard.http.Replies;
import dev.botyard.platform.Page;
import dev.botyard.service.contests.ContestStandings;
import dev.botyard.service.contests.EntrantName;
import dev.botyard.service.evaluations.Interval;
import dev.botyard.service.evaluations.Score;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A contest's standings, as pages of JSON and as a spreadsheet. */
@Path(ContestPaths.CONTESTS)
public class StandingsResource {
    private static final Paging PAGING = new Paging("standings");

    record SheetView(String basis, @JsonUnwrapped Paging.PageView page) {}

    record RowView(
            @Nullable Integer rank,
            EntrantName entrant,
            @Nullable Number score,
            @Nullable Interval interval,
            @Nullable Integer ore,
            @Nullable Integer wins,
            @Nullable Integer losses,
            @Nullable Integer byes,
            @Nullable FinalView finalScore,
            @Nullable Boolean awaitingScore) {
        static RowView of(ContestStandings.Row row, ContestStandings.Sheet sheet) {
            ContestStandings.DuelTotals duels = row.duels();
            if (duels != null) {
                return new RowView(
                        row.rank(),
                        row.entrant(),
                        duels.score(),
                        null,
                        duels.ore(),
                        duels.wins(),
                        duels.losses(),
                        duels.byes(),
                        null,
                        null);
            }
            Score mean = row.mean();
            ContestStandings.Row soFar = sheet.finals().get(row.entrant().id());
            return new RowView(
                    row.rank(),
                    row.entrant(),
                    mean == null ? null : mean.mean(),
                    mean == null ? null : mean.interval(),
                    null,
                    null,
                    null,
                    null,
                    soFar == null ? null : FinalView.of(soFar),
                    soFar == null ? null : soFar.mean() == null);
        }
    }

    record FinalView(int rank, double score, Interval interval) {
        static @Nullable FinalView of(ContestStandings.Row row) {
            Score mean = row.mean();
            return mean == null ? null : new FinalView(requireNonNull(row.rank()), mean.mean(), mean.interval());
        }
    }

    private final Call call;
    private final ContestStandings standings;

    StandingsResource(Call call, ContestStandings standings) {
        this.call = call;
        this.standings = standings;
    }

    @GET
    @Path("/{contestId}/standings")
    public Response list(@PathParam("contestId") String contestId) {
        ContestStandings.Sheet all = standings.of(ContestPaths.contest(contestId));
        Page<ContestStandings.Row> rows =
                Page.within(all.rows(), PAGING.cursor(call.query()).orElse(0L), PAGING.limit(call.query()));
        Paging.PageView page = PAGING.view(rows.map(row -> RowView.of(row, all)));
        return Replies.ok(call.viewer(), new SheetView(Words.of(all.basis()), page));
    }

    @GET
    @Path("/{contestId}/standings.csv")
    public Response download(@PathParam("contestId") String contestId) {
        Spreadsheet sheet = Spreadsheet.askedIn(call.query());
        ContestStandings.Sheet all = standings.of(ContestPaths.contest(contestId));
        List<RowView> rows =
                all.rows().stream().map(row -> RowView.of(row, all)).toList();
        if (all.basis() == ContestStandings.Basis.DUELS) {
            sheet.row("rank", "name", "score", "ore", "wins", "losses", "byes");
            rows.forEach(row -> sheet.row(
                    row.rank(), row.entrant().name(), row.score(), row.ore(), row.wins(), row.losses(), row.byes()));
        } else {
            sheet.row("rank", "name", "score", "low", "high", "seeds");
            rows.forEach(row -> addMean(sheet, row, all.basis()));
        }
        return sheet.download(call.viewer(), all.contestName() + " standings").build();
    }

    private static void addMean(Spreadsheet sheet, RowView row, ContestStandings.Basis basis) {
        Interval interval = row.interval();
        sheet.row(
                row.rank(),
                row.entrant().name(),
                row.score(),
                interval == null ? null : interval.low(),
                interval == null ? null : interval.high(),
                Words.of(basis));
    }
}
