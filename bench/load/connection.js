import { connect } from "node:net";

const HEAD_END = "\r\n\r\n";

/**
 * One kept-alive HTTP/1.1 connection to loopback. The load shares its cores with the service, and this takes a
 * fraction of the processor time of Node's own client.
 */
export class Connection {
  #socket;
  /** @type {Buffer} */
  #received = Buffer.alloc(0);
  /** @type {{resolve: (answer: any) => void, reject: (failure: Error) => void} | undefined} */
  #pending;

  /** @param {number} port */
  constructor(port) {
    this.#socket = connect({ host: "127.0.0.1", port, noDelay: true })
      .on("data", (/** @type {Buffer} */ chunk) => this.#take(chunk))
      .on("error", (failure) => this.#pending?.reject(failure))
      .on("close", () => this.#pending?.reject(new Error("The connection was closed")));
  }

  /**
   * Gives the JSON of the answer, and fails unless that is a success.
   * @param {string} method
   * @param {string} path
   * @param {string} [key]
   * @param {object} [json]
   * @returns {Promise<any>}
   */
  send(method, path, key, json) {
    const body = json ? JSON.stringify(json) : "";
    const authorization = key ? `Authorization: Bearer ${key}\r\n` : "";
    this.#socket.write(
      `${method} ${path} HTTP/1.1\r\nHost: localhost\r\n${authorization}Content-Type: application/json\r\n` +
        `Content-Length: ${Buffer.byteLength(body)}${HEAD_END}${body}`,
    );
    return new Promise((resolve, reject) => (this.#pending = { resolve, reject }));
  }

  close() {
    this.#socket.destroy();
  }

  /** @param {Buffer} chunk */
  #take(chunk) {
    const received = this.#received.length ? Buffer.concat([this.#received, chunk]) : chunk;
    this.#received = received;
    const headEnd = received.indexOf(HEAD_END);
    if (headEnd < 0) return;
    const head = received.toString("latin1", 0, headEnd);
    const body = received.subarray(headEnd + HEAD_END.length);
    if (body.length < Number(/content-length: (\d+)/i.exec(head)?.[1])) return;
    this.#received = Buffer.alloc(0);
    if (head.startsWith("HTTP/1.1 2")) this.#pending?.resolve(JSON.parse(body.toString()));
    else this.#pending?.reject(new Error(`${head.split("\r")[0]}: ${body}`));
  }
}
