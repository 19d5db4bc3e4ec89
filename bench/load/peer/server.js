import { createRequire } from "node:module";
import { PostgresStore } from "bgio-postgres";
import { duel } from "./game.js";

// boardgame.io's entry points are folders, which only `require` resolves.
const { Server } = createRequire(import.meta.url)("boardgame.io/server");

// With no store, the peer keeps its games in memory.
const url = process.env.DATABASE_URL;
const db = url ? new PostgresStore(url, { logging: false, pool: { max: 16 } }) : undefined;
const server = Server({ games: [duel], db, origins: [] });

// `run` takes no address, and would listen on all.
const listen = server.app.listen.bind(server.app);
server.app.listen = (/** @type {number} */ port, /** @type {() => void} */ ready) => listen(port, "127.0.0.1", ready);
await server.run(Number(process.env.PORT));
console.log(`The peer is ready at http://127.0.0.1:${process.env.PORT}`);
