import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * @typedef {object} Server
 * @property {number} port
 * @property {number} readySeconds
 * @property {() => number} peakMebibytes The most that it has had resident.
 * @property {() => number} cpuSeconds The processor time that it has used.
 * @property {() => Promise<unknown>} stop
 */

/**
 * Starts a server, and waits until it prints `is ready at` and its address.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} settings
 * @returns {Promise<Server>}
 */
export function startServer(command, args, settings) {
  const began = performance.now();
  const child = spawn(command, args, { env: { ...process.env, ...settings }, stdio: ["ignore", "pipe", "inherit"] });
  running.add(child);
  const exited = once(child, "exit").then(() => running.delete(child));
  return new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(`${command} ended before it was ready`)), reject);
    createInterface({ input: child.stdout }).on("line", (line) => {
      if (/WARN|ERROR|Exception/.test(line)) console.error(line);
      const port = /is ready at http:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
      if (port) {
        resolve({
          port: Number(port),
          readySeconds: (performance.now() - began) / 1000,
          peakMebibytes: () =>
            Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) / 1024,
          cpuSeconds: () => cpuSecondsOf(Number(child.pid)),
          stop: () => (child.kill(), exited),
        });
      }
    });
  });
}

/** @param {number} pid */
function cpuSecondsOf(pid) {
  const afterName = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ");
  // The user's and the system's time, in hundredths of a second.
  return (Number(afterName[11]) + Number(afterName[12])) / 100;
}
