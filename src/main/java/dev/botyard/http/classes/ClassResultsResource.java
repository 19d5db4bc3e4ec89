package dev.botyard.http.classes;

import dev.botyard.engine.Words;
import dev.botyard.http.Call;
import dev.botyard.http.Replies;
import dev.botyard.http.contests.Spreadsheet;
import dev.botyard.http.json.Json;
import dev.botyard.service.classes.ClassResults;
import dev.botyard.service.classes.Pupil;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestStandings;
import dev.botyard.service.players.Player;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The table of a class's pupils by its contests, as JSON and as a spreadsheet. */
@Path(ClassPaths.CLASSES)
public class ClassResultsResource {
    record TableView(List<ColumnView> contests, List<RowView> items) {}

    record ColumnView(
            UUID id,
            String name,
            String type,
            String status,
            String basis,
            @Nullable String createdAt) {
        static ColumnView of(ClassResults.Column column) {
            Contest contest = column.contest();
            return new ColumnView(
                    contest.id(),
                    contest.name(),
                    contest.type(),
                    Words.of(contest.status()),
                    Words.of(column.basis()),
                    Json.time(contest.times().createdAt()));
        }
    }

    record RowView(UUID id, String name, @Nullable String externalId, List<CellView> results) {
        static RowView of(Pupil pupil, ClassResults.Table table) {
            return new RowView(
                    pupil.id(),
                    pupil.name(),
                    pupil.externalId(),
                    table.contests().stream()
                            .map(column -> CellView.of(pupil, column))
                            .toList());
        }
    }

    record CellView(
            UUID contestId,
            boolean entrant,
            @Nullable Integer rank,
            @Nullable Number score) {
        static CellView of(Pupil pupil, ClassResults.Column column) {
            Contest contest = column.contest();
            ContestStandings.Row row = column.rows().get(pupil.id());
            // Before their first duel all are level, which is no result.
            if (row == null || (row.duels() != null && contest.times().startedAt() == null)) {
                return new CellView(contest.id(), row != null, null, null);
            }
            return new CellView(contest.id(), true, row.rank(), score(row));
        }

        private static @Nullable Number score(ContestStandings.Row row) {
            if (row.duels() != null) {
                return row.duels().score();
            }
            return row.mean() == null ? null : row.mean().mean();
        }
    }

    private final Call call;
    private final ClassResults results;

    ClassResultsResource(Call call, ClassResults results) {
        this.call = call;
        this.results = results;
    }

    @GET
    @Path("/{classId}/results")
    public Response read(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        ClassResults.Table table = results.of(teacher, ClassPaths.schoolClass(classId));
        return Replies.ok(
                teacher,
                new TableView(table.contests().stream().map(ColumnView::of).toList(), rows(table)));
    }

    @GET
    @Path("/{classId}/results.csv")
    public Response download(@PathParam("classId") String classId) {
        Player teacher = call.accountOwner();
        Spreadsheet sheet = Spreadsheet.askedIn(call.query());
        ClassResults.Table table = results.of(teacher, ClassPaths.schoolClass(classId));
        List<String> header = new ArrayList<>(List.of("name", "id"));
        for (ClassResults.Column column : table.contests()) {
            String name = column.contest().name();
            String soFar = column.contest().status() == Contest.Status.FINISHED ? "" : " so far";
            header.addAll(List.of(name + " score" + soFar, name + " rank" + soFar));
        }
        sheet.row(header.toArray());
        for (RowView row : rows(table)) {
            List<@Nullable Object> cells = new ArrayList<>();
            cells.add(row.name());
            cells.add(row.externalId());
            for (CellView cell : row.results()) {
                cells.add(cell.score());
                cells.add(cell.rank());
            }
            sheet.row(cells.toArray());
        }
        return sheet.download(teacher, table.schoolClass().name() + " results").build();
    }

    private static List<RowView> rows(ClassResults.Table table) {
        return table.pupils().stream().map(pupil -> RowView.of(pupil, table)).toList();
    }
}
