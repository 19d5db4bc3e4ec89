package dev.botyard.http.classes;

import dev.botyard.http.Ids;
import dev.botyard.service.classes.Classes;
import dev.botyard.service.classes.Pupils;
import java.util.UUID;

/** The ids in the paths of classes. */
final class ClassPaths {
    static final String CLASSES = "/v1/classes";

    private ClassPaths() {}

    static UUID schoolClass(String id) {
        return Ids.parse(id).orElseThrow(Classes::noSuchClass);
    }

    static UUID pupil(String id) {
        return Ids.parse(id).orElseThrow(Pupils::noSuchPupil);
    }
}
