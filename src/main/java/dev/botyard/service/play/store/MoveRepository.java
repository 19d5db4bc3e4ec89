package dev.botyard.service.play.store;

import dev.botyard.platform.Secrets;
import dev.botyard.platform.db.SqlRepository;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game's past: its moves, the scripts that chose them, and the checkpoints to replay them from. */
@Singleton
public class MoveRepository implements PanacheRepositoryBase<MoveRow, MoveRow.Key>, SqlRepository {
    record Script(long id, String program) {}

    public List<MoveRow> between(long gameId, int firstTurn, int lastTurn) {
        return list(
                "id.gameId = ?1 and id.turn between ?2 and ?3 order by id.turn, id.seat", gameId, firstTurn, lastTurn);
    }

    /** The id of this script in this game, which is stored if it is new there. */
    public long scriptId(StoredGame game, String program) {
        long gameId = game.row.id;
        byte[] digest = Secrets.sha256(program);
        Long known = getSession()
                .createSelectionQuery("select id from ScriptRow where gameId = ?1 and digest = ?2", Long.class)
                .setParameter(1, gameId)
                .setParameter(2, digest)
                .getSingleResultOrNull();
        if (known != null) {
            return known;
        }
        ScriptRow script = new ScriptRow(gameId, digest, program);
        getSession().persist(script);
        game.addedToHistory(program);
        return script.id;
    }

    public String script(long scriptId) {
        return getSession().find(ScriptRow.class, scriptId).program;
    }

    /** The scripts that these seats played, by id and oldest first, as many as fit in this many bytes. */
    public Map<Long, String> firstScripts(long gameId, List<Integer> seats, int bytes) {
        Map<Long, String> scripts = new LinkedHashMap<>();
        rows(Script.class, """
                        select id, program from (
                            select id, program, sum(octet_length(program)) over (order by id) as total
                            from script where game_id = ?1
                        and id in (select script_id from move where game_id = ?1 and seat = any(?3))) as counted
                        where total <= ?2 order by id""", gameId, bytes, seats.toArray(Integer[]::new))
                .forEach(script -> scripts.put(script.id(), script.program()));
        return scripts;
    }

    /** Erases a seat's scripts and their errors. What they played stays, and so does a script that another seat ran. */
    public void eraseScripts(long gameId, int seat) {
        execute(
                "update move set script_id = null, error = null where game_id = ?1 and seat = ?2 and script_id is not null",
                gameId,
                seat);
        execute("""
                delete from script where game_id = ?1
                    and not exists (select from move where game_id = ?1 and script_id = script.id)""", gameId);
    }

    public void addCheckpoint(StoredGame game, int turn, String position) {
        getSession().persist(new CheckpointRow(game.row.id, turn, position));
        game.addedToHistory(position);
    }

    /** The last stored position from which this turn can be reached. */
    public String checkpointBefore(long gameId, int turn) {
        return getSession()
                .createSelectionQuery(
                        "select position from CheckpointRow where id.gameId = ?1 and id.turn <= ?2 order by id.turn desc limit 1",
                        String.class)
                .setParameter(1, gameId)
                .setParameter(2, turn)
                .getSingleResult();
    }
}
