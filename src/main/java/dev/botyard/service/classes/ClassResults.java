package dev.botyard.service.classes;

import dev.botyard.platform.compute.RequestMemory;
import dev.botyard.platform.db.Transactions;
import dev.botyard.service.contests.Contest;
import dev.botyard.service.contests.ContestFormats;
import dev.botyard.service.contests.ContestPresenter;
import dev.botyard.service.contests.ContestRepository;
import dev.botyard.service.contests.ContestRow;
import dev.botyard.service.contests.ContestStandings;
import dev.botyard.service.contests.EntrantRepository;
import dev.botyard.service.contests.EntrantRow;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/** The table of a class's pupils by its contests, from the contests' own standings. */
@Singleton
public class ClassResults {
    /** About the text of one pupil's result in one contest. */
    private static final int CELL_BYTES = 96;

    /** The contests are oldest first. */
    public record Table(SchoolClass schoolClass, List<Pupil> pupils, List<Column> contests) {}

    /** One contest, with the rows of those who take part by their ids as players. */
    public record Column(Contest contest, ContestStandings.Basis basis, Map<UUID, ContestStandings.Row> rows) {}

    private final ClassRepository classes;
    private final PupilRepository pupils;
    private final ContestRepository contests;
    private final EntrantRepository entrants;
    private final ContestFormats formats;
    private final ContestPresenter presenter;
    private final Transactions transactions;

    ClassResults(
            ClassRepository classes,
            PupilRepository pupils,
            ContestRepository contests,
            EntrantRepository entrants,
            ContestFormats formats,
            ContestPresenter presenter,
            Transactions transactions) {
        this.classes = classes;
        this.pupils = pupils;
        this.contests = contests;
        this.entrants = entrants;
        this.formats = formats;
        this.presenter = presenter;
        this.transactions = transactions;
    }

    /** Each contest is read in a transaction of its own, so that a long term holds no connection for long. */
    public Table of(Player teacher, UUID classId) {
        SchoolClass schoolClass = transactions.call(() -> classes.read(teacher, classId));
        RequestMemory.expect(RequestMemory.Use.ANSWER, schoolClass.pupils() * schoolClass.contests() * CELL_BYTES);
        List<Column> columns = new ArrayList<>();
        for (long id : transactions.call(() -> contests.ofClass(teacher.rowId(), classId))) {
            transactions
                    .call(() -> contests.findByIdOptional(id).map(contest -> column(contest, teacher)))
                    .ifPresent(columns::add);
        }
        return new Table(schoolClass, transactions.call(() -> pupils.all(schoolClass)), columns);
    }

    private Column column(ContestRow contest, Player teacher) {
        List<EntrantRow> takingPart = entrants.takingPart(contest);
        ContestStandings.Sheet sheet = formats.of(contest).standings(contest, takingPart);
        Map<UUID, ContestStandings.Row> byEntrant = sheet.rows().stream()
                .collect(Collectors.toMap(row -> row.entrant().id(), row -> row));
        Map<Long, Player> accounts = entrants.players(contest);
        Map<UUID, ContestStandings.Row> rows = new HashMap<>();
        for (EntrantRow entrant : takingPart) {
            Player account = accounts.get(entrant.id);
            ContestStandings.Row row = byEntrant.get(entrant.publicId);
            if (account != null && row != null) {
                rows.put(account.id(), row);
            }
        }
        return new Column(presenter.show(contest, teacher), sheet.basis(), rows);
    }
}
