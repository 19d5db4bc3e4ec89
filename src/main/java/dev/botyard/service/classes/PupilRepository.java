package dev.botyard.service.classes;

import dev.botyard.platform.db.SqlRepository;
import dev.botyard.service.players.Player;
import jakarta.inject.Singleton;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The rows of {@code pupil}. */
@Singleton
class PupilRepository implements SqlRepository {
    /** @param blocked the pupil or their teacher */
    record CodeHolder(long rowId, UUID id, String name, UUID classId, String className, boolean blocked) {
        Player player() {
            return new Player(rowId, id, name);
        }
    }

    private static final String OF_CLASS = """
            select p.id, p.public_id, p.name, external_id, array_to_string(former_names, chr(10)), code_issued_at, signed_in_at
            from pupil join player p on p.id = player_id where class_id = ?1\s""";

    /** In the order that they were added. */
    List<Pupil> all(SchoolClass schoolClass) {
        return rows(Pupil.class, OF_CLASS + "order by p.id", schoolClass.rowId());
    }

    Pupil read(SchoolClass schoolClass, UUID id) {
        return firstRow(Pupil.class, OF_CLASS + "and p.public_id = ?2", schoolClass.rowId(), id)
                .orElseThrow(Pupils::noSuchPupil);
    }

    /** For whoever goes on to lock the player, since a sign-in takes the two locks in this order. */
    Pupil lock(SchoolClass schoolClass, UUID id) {
        return firstRow(Pupil.class, OF_CLASS + "and p.public_id = ?2 for update of pupil", schoolClass.rowId(), id)
                .orElseThrow(Pupils::noSuchPupil);
    }

    /** Locks each pupil as {@link #lock} does. */
    List<Pupil> lockAll(SchoolClass schoolClass) {
        return rows(Pupil.class, OF_CLASS + "order by p.id for update of pupil", schoolClass.rowId());
    }

    /** The three lists are in step. */
    void addAll(SchoolClass schoolClass, List<Player> players, List<PupilDetails> details, List<String> codes) {
        execute(
                """
                insert into pupil (class_id, player_id, external_id, code_hash)
                select ?1, player_id, external_id, decode(hash, 'hex')
                from unnest(?2, ?3, ?4) as added (player_id, external_id, hash)""",
                schoolClass.rowId(),
                players.stream().map(Player::rowId).toArray(Long[]::new),
                details.stream().map(PupilDetails::externalId).toArray(String[]::new),
                hashes(codes));
    }

    /** It remembers the last ten names that the pupil has given up. */
    void change(Pupil pupil, PupilDetails details) {
        execute("""
                update pupil set external_id = cast(?2 as text), former_names = array(
                    select name from unnest(array_prepend(cast(?3 as text), former_names)) as name where name <> ?4 limit 10)
                where player_id = ?1""", pupil.rowId(), details.externalId(), pupil.name(), details.name());
    }

    /** The two lists are in step. */
    void replaceCodes(List<Pupil> pupils, List<String> codes) {
        execute("""
                update pupil set code_hash = decode(hash, 'hex'), code_issued_at = clock_timestamp(), signed_in_at = null
                from unnest(?1, ?2) as fresh (id, hash) where player_id = fresh.id""", pupils.stream().map(Pupil::rowId).toArray(Long[]::new), hashes(codes));
    }

    /** Those who have not used their code, and now cannot until the caller's transaction ends. */
    List<Pupil> lockUnused(SchoolClass schoolClass) {
        return rows(
                Pupil.class,
                OF_CLASS + "and signed_in_at is null order by p.id for update of pupil",
                schoolClass.rowId());
    }

    /** It keeps the row's lock, so whoever replaces the code comes either before this or after the new token. */
    Optional<CodeHolder> noteSignIn(String code) {
        return firstRow(CodeHolder.class, """
                update pupil set signed_in_at = clock_timestamp()
                from player p, school_class c join player teacher on teacher.id = c.teacher_id
                where code_hash = ?1 and p.id = player_id and c.id = class_id and teacher.deleted_at is null
                returning p.id as player_row, p.public_id as player, p.name as player_name, c.public_id, c.name,
                    coalesce(p.blocked_at, teacher.blocked_at) is not null""", (Object) PupilCodes.hash(code));
    }

    private static String[] hashes(List<String> codes) {
        return codes.stream()
                .map(PupilCodes::hash)
                .map(HexFormat.of()::formatHex)
                .toArray(String[]::new);
    }
}
