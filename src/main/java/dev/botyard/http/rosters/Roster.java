package dev.botyard.http.rosters;

import dev.botyard.engine.Faults;
import dev.botyard.engine.Message;
import dev.botyard.http.problems.InvalidParameter;
import dev.botyard.http.problems.MessageView;
import dev.botyard.http.rosters.Doubt.Remedy;
import dev.botyard.http.rosters.Doubt.Weight;
import dev.botyard.service.rosters.RosterName;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A list of pupils as it was read. Its names are fit to import once one of the two {@code require} methods has passed. */
public final class Roster {
    final List<RosterPreview.ColumnView> columns;
    final List<Integer> nameColumns;
    private final List<RosterName> names;
    private final List<SkippedLine> skipped;
    private final List<Doubt> doubts;

    Roster(
            List<RosterPreview.ColumnView> columns,
            List<Integer> nameColumns,
            List<RosterName> names,
            List<SkippedLine> skipped,
            List<Doubt> doubts) {
        this.columns = columns;
        this.nameColumns = nameColumns;
        this.names = names;
        this.skipped = skipped;
        this.doubts = new ArrayList<>(doubts);
        this.doubts.addAll(NameFaults.of(names));
        this.doubts.sort(Comparator.comparing(Doubt::line, Comparator.nullsLast(Comparator.naturalOrder())));
    }

    public List<RosterName> names() {
        return names;
    }

    public List<SkippedLine> skipped() {
        return skipped;
    }

    /** Refuses a roster with any doubt. */
    public Roster requireCertain() {
        return refuseFrom(Weight.SLIGHT);
    }

    /** Lets slight doubts pass, which are then among the {@link #warnings}. */
    public Roster requireLikely() {
        return refuseFrom(Weight.GRAVE);
    }

    /** For the answer of an import. */
    public List<MessageView> warnings() {
        return doubts(weight -> true).stream().map(Doubt::view).toList();
    }

    /** For an answer that is a file, and has no room for the warnings themselves. */
    public Response.ResponseBuilder noteWarnings(Response.ResponseBuilder answer) {
        String codes = warnings().stream()
                .map(warning -> warning.code() + (warning.line() == null ? "" : ";line=" + warning.line()))
                .collect(Collectors.joining(", "));
        return codes.isEmpty() ? answer : answer.header("Roster-Warnings", codes);
    }

    /** Adds what the class or the contest has against these names, for a preview to show. */
    public Roster with(List<Message> faults) {
        for (Message fault : faults) {
            Integer line = fault.at() == null ? null : fault.at().line();
            Remedy remedy = line == null ? Remedy.NONE : Remedy.SKIP;
            doubts.add(new Doubt(Weight.FAULT, fault.code(), fault.pointer(), line, fault.detail(), remedy));
        }
        return this;
    }

    /** Adds a doubt of the class's about one of the names. Its finding names no parameter, since the console shows it. */
    public Roster doubting(RosterName name, String code, String parameter, String finding) {
        Remedy remedy = name.line() == null ? Remedy.NONE : Remedy.by(parameter);
        doubts.add(new Doubt(Weight.FAULT, code, name.pointer(), name.line(), finding, remedy));
        return this;
    }

    /** Adds a warning about the import as a whole. */
    public void warn(String code, String finding) {
        warn(new Doubt(Weight.WARNING, code, "", null, finding, Remedy.NONE));
    }

    /** Adds a warning about one of the names. */
    public void warn(RosterName name, String code, String finding) {
        Remedy remedy = name.line() == null ? Remedy.NONE : Remedy.SKIP;
        doubts.add(new Doubt(Weight.WARNING, code, name.pointer(), name.line(), finding, remedy));
    }

    void warn(Doubt warning) {
        doubts.add(0, warning);
    }

    List<Doubt> doubts(Predicate<Weight> wanted) {
        return doubts.stream()
                .filter(doubt -> wanted.test(doubt.weight()))
                .limit(Faults.MOST)
                .toList();
    }

    private Roster refuseFrom(Weight least) {
        List<Doubt> stopping = doubts(weight -> weight.compareTo(least) >= 0);
        if (!stopping.isEmpty()) {
            throw new InvalidParameter(stopping.stream().map(Doubt::view).toList());
        }
        return this;
    }
}
