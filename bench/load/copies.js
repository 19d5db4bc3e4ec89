import { createHash } from "node:crypto";

const PLAYERS = 10_000;

/** Far above the ids that the service gives out. Copy n has this id plus n. */
export const FIRST_COPY = 1_000_000_000;

/**
 * Copies a stored duel with all its rows, spread over 10,000 players. Gives the number of the first copy.
 * @param {import("./postgres.js").Database} database
 * @param {string} model The duel's row id.
 * @param {number} count
 */
export async function copyDuel(database, model, count) {
  const [{ first }] = await database.query(
    `insert into player (id, public_id, name)
     select ${FIRST_COPY} + n, gen_random_uuid(), 'Copy' from generate_series(0, ${PLAYERS}) n on conflict do nothing`,
    `select greatest(max(id) + 1 - ${FIRST_COPY}, 0)::int as first from game`,
  );
  const id = `${FIRST_COPY} + n`;
  const player = (/** @type {string} */ seat) => `${FIRST_COPY} + (n + ${seat}) % ${PLAYERS}`;
  /** @type {[string, string, Record<string, string>][]} */
  const tables = [
    ["game", "id", { id, public_id: "md5(n::text)::uuid", host_id: player("0") }],
    ["seat", "game_id", { game_id: id, player_id: player("seat") }],
    ["checkpoint", "game_id", { game_id: id }],
    ["move", "game_id", { game_id: id }],
  ];
  await Promise.all(
    tables.map(async ([table, key, changed]) => {
      const columns = await database.query(
        `select attname from pg_attribute
         where attrelid = '${table}'::regclass and attnum > 0 and not attisdropped order by attnum`,
      );
      await database.query(
        // Foreign keys are not checked, so that the tables can fill side by side.
        "set session_replication_role = replica",
        `create temporary table model as select * from ${table} where ${key} = ${model}`,
        `insert into ${table} select ${columns.map(({ attname }) => changed[attname] ?? attname)}
         from generate_series(${first}, ${first + count - 1}) n
           cross join lateral (select * from model where n >= 0 offset 0) copy`,
        `vacuum analyze ${table}`,
      );
    }),
  );
  await database.query("checkpoint");
  return Number(first);
}

/** @param {number} number */
export function publicIdOfCopy(number) {
  return createHash("md5")
    .update(String(number))
    .digest("hex")
    .replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
