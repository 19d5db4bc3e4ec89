package dev.botyard.http.classes;

import dev.botyard.http.json.Json;
import dev.botyard.service.classes.Pupil;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A pupil as their teacher sees them. Only an answer that can hold a code has {@code created}. */
record PupilView(
        UUID id,
        String name,
        @Nullable String externalId,
        @Nullable Boolean created,
        @Nullable String code,
        @Nullable String codeIssuedAt,
        @Nullable String signedInAt) {
    static PupilView of(Pupil pupil) {
        return of(pupil, null, null);
    }

    static PupilView issued(Pupil.Issued issued) {
        return of(issued.pupil(), issued.created(), issued.code());
    }

    private static PupilView of(Pupil pupil, @Nullable Boolean created, @Nullable String code) {
        return new PupilView(
                pupil.id(),
                pupil.name(),
                pupil.externalId(),
                created,
                code,
                Json.time(pupil.codeIssuedAt()),
                Json.time(pupil.signedInAt()));
    }
}
