import { io } from "socket.io-client";
import { Connection } from "../connection.js";
import { PROGRAM } from "../duel.js";

/** Two players of the peer, who speak its wire protocol directly: its own client would cost processor time. */
export class PeerPair {
  #lobby;
  #sockets;
  #board;

  /**
   * @param {number} port
   * @param {string[]} board
   */
  constructor(port, board) {
    this.#lobby = new Connection(port);
    this.#board = board;
    this.#sockets = [0, 1].map(() =>
      io(`http://127.0.0.1:${port}/duel`, { transports: ["websocket"], forceNew: true }),
    );
  }

  /** @param {import("../measure.js").Timings} timings */
  async playDuel(timings) {
    const { matchID } = await this.#post("create", { numPlayers: 2, setupData: { board: this.#board } });
    const players = [];
    for (const [seat, socket] of this.#sockets.entries()) {
      const playerID = String(seat);
      const { playerCredentials: credentials } = await this.#post(`${matchID}/join`, { playerID, playerName: "Bot" });
      players.push({ socket, playerID, credentials });
    }
    // Only after both joins: the peer's note that a player is connected can overwrite the other's join.
    for (const { socket, playerID, credentials } of players) {
      socket.emit("sync", matchID, playerID, credentials, 2);
      await heard(socket, "sync", (id) => id === matchID);
    }
    for (let version = 0, over = false; !over;) {
      for (const { socket, playerID, credentials } of players) {
        const action = {
          type: "MAKE_MOVE",
          payload: { type: "submit", args: [PROGRAM.blocks], playerID, credentials },
        };
        const state = await timings.time(() => {
          socket.emit("update", action, version, matchID, playerID);
          return heard(socket, "update", (id, update) => id === matchID && update._stateID > version);
        });
        version = state._stateID;
        over = Boolean(state.ctx.gameover);
      }
    }
  }

  close() {
    this.#lobby.close();
    this.#sockets.forEach((socket) => socket.close());
  }

  /**
   * @param {string} path
   * @param {object} json
   */
  #post(path, json) {
    return this.#lobby.send("POST", `/games/duel/${path}`, undefined, json);
  }
}

/**
 * @param {import("socket.io-client").Socket} socket
 * @param {string} event
 * @param {(matchId: string, data: any) => boolean} isWanted
 * @returns {Promise<any>}
 */
function heard(socket, event, isWanted) {
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => reject(new Error(`The peer sent no ${event}`)), 30_000);
    socket.on(event, (matchId, data) => {
      if (!isWanted(matchId, data)) return;
      clearTimeout(silence);
      socket.off(event);
      resolve(data);
    });
  });
}
