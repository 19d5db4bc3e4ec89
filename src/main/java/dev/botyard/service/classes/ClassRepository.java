package dev.botyard.service.classes;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

/** The rows of {@code school_class}. To anyone but its teacher, a class does not exist. */
@Singleton
class ClassRepository implements SqlRepository {
    private static final String OF_TEACHER = """
            select id, public_id, teacher_id, name, created_at, (select count(*) from pupil where class_id = c.id),
                (select count(*) from contest where organiser_id = teacher_id and class_id = c.public_id)
            from school_class c where teacher_id = ?1 and\s""";

    SchoolClass read(Player teacher, UUID id) {
        return firstRow(SchoolClass.class, OF_TEACHER + "public_id = ?2", teacher.rowId(), id)
                .orElseThrow(Classes::noSuchClass);
    }

    /** It reads after it has the lock, so that the counts include the changes that it waited for. */
    SchoolClass lock(Player teacher, UUID id) {
        rows(
                Long.class,
                "select id from school_class where teacher_id = ?1 and public_id = ?2 for no key update",
                teacher.rowId(),
                id);
        return read(teacher, id);
    }

    List<SchoolClass> newest(Player teacher, long beforeId, int most) {
        return rows(
                SchoolClass.class, OF_TEACHER + "id < ?2 order by id desc limit ?3", teacher.rowId(), beforeId, most);
    }

    long count(Player teacher) {
        return row(Long.class, "select count(*) from school_class where teacher_id = ?1", teacher.rowId());
    }

    SchoolClass add(Player teacher, String name) {
        UUID id = UUID.randomUUID();
        execute(
                "insert into school_class (public_id, teacher_id, name) values (?1, ?2, ?3)",
                id,
                teacher.rowId(),
                name);
        return read(teacher, id);
    }

    void rename(SchoolClass schoolClass, String name) {
        execute("update school_class set name = ?2 where id = ?1", schoolClass.rowId(), name);
    }

    void delete(SchoolClass schoolClass) {
        execute("delete from school_class where id = ?1", schoolClass.rowId());
    }

    void deleteAllOf(Player teacher) {
        execute("delete from school_class where teacher_id = ?1", teacher.rowId());
    }
}
