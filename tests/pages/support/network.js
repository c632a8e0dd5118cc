// One device's `fetch` and `WebSocket`, which reach the real server on loopback, and their faults.
import { Blob } from "node:buffer";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";

import { WebSocket as RealSocket } from "ws";

const HOSTS = ["party.test", "127.0.0.1"];
/** Their paths hold a hash of their contents, so one download serves every test. */
const assets = new Map();

function onLoopback(url) {
  if (!HOSTS.includes(url.hostname)) throw new Error(`A page asked for ${url}`);
  return Object.assign(new URL(url), { hostname: "127.0.0.1" });
}

async function exchange(url, { method, headers, body }) {
  const payload = body && Buffer.from(await new Blob([body]).arrayBuffer());
  const response = await new Promise((resolve, reject) =>
    request(url, { method, headers, agent: false }, resolve).on("error", reject).end(payload),
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

const asResponse = ({ status, headers, body }) => ({
  status,
  ok: status < 300,
  headers: { get: (name) => headers[name.toLowerCase()] ?? null },
  text: async () => `${body}`,
  json: async () => JSON.parse(body),
  blob: async () => new Blob([body]),
  arrayBuffer: async () => new Uint8Array(body).buffer,
});

export class Network {
  /** `up`, `cut`, `black hole` or `no answers`. */
  state = "up";
  /** Any address that contains one of these is refused. */
  refused = [];
  /** The messages that the device has sent, and the paths that it has asked for. */
  sent = [];
  requested = [];
  /** Counts what has gone in or out, so that `settle` can tell when nothing more does. */
  events = 0;
  #sockets = new Set();
  #inFlight = new Set();
  #cached = new Set();

  #isRefused = (url) => this.state === "cut" || this.refused.some((it) => url.href.includes(it));

  /** `drain` then waits for it. */
  track(promise) {
    const done = promise.catch(() => {}).then(() => this.#inFlight.delete(done));
    this.#inFlight.add(done);
    this.events++;
    return promise;
  }

  /** Resolves when all that the server has sent so far has arrived. A pong comes after it. */
  async drain() {
    while (this.#inFlight.size) await Promise.all(this.#inFlight);
    await Promise.all([...this.#sockets].map((socket) => socket.roundTrip()));
  }

  turn(state, closesSockets) {
    this.state = state;
    for (const socket of this.#sockets) {
      if (closesSockets) socket.drop();
      socket.sends &&= state !== "black hole";
      socket.receives &&= state === "up";
    }
  }

  fetch(url, options = {}) {
    const { pathname } = url;
    const real = onLoopback(url);
    if (this.#cached.has(pathname)) return Promise.resolve(asResponse(assets.get(pathname)));
    this.requested.push(pathname);
    if (this.#isRefused(url)) return Promise.reject(new TypeError("Failed to fetch"));
    const { state } = this;
    const download = async () => {
      const answer = assets.get(pathname) ?? (await exchange(real, options));
      if (pathname.startsWith("/static/") && answer.status === 200 && state === "up") {
        assets.set(pathname, answer);
        this.#cached.add(pathname);
      }
      return asResponse(answer);
    };
    return new Promise((resolve, reject) => {
      options.signal?.addEventListener("abort", () => reject(options.signal.reason));
      if (state === "up") this.track(download()).then(resolve, reject);
      else if (state === "no answers") this.track(download());
    });
  }

  /** What a page's `new WebSocket` gives. A socket that has lost a direction never regains it. */
  openSocket(url) {
    const isRefused = this.#isRefused(url);
    const real = !isRefused && this.state === "up" && new RealSocket(onLoopback(url));
    let onPong = () => {};
    const end = () => {
      if (!this.#sockets.delete(socket)) return;
      this.events++;
      socket.readyState = RealSocket.CLOSED;
      socket.onclose?.({});
    };
    const socket = {
      readyState: RealSocket.CONNECTING,
      sends: true,
      receives: true,
      send: (text) => {
        this.events++;
        this.sent.push(JSON.parse(text));
        if (socket.sends) real.send(text);
      },
      close: () => {
        this.#sockets.delete(socket);
        socket.receives = false;
        if (!real || real.readyState === RealSocket.CLOSED) return;
        this.track(new Promise((closed) => real.once("close", closed).close()));
      },
      drop() {
        end();
        socket.close();
      },
      roundTrip: () =>
        new Promise((resolve) => {
          onPong = resolve;
          if (real.readyState === RealSocket.OPEN) real.ping();
          else if (real.readyState !== RealSocket.CLOSING) resolve();
        }),
    };
    this.#sockets.add(socket);
    if (isRefused) this.track(Promise.resolve().then(end));
    if (!real) return socket;
    this.track(new Promise((resolve) => real.once("open", resolve).once("close", resolve)));
    real.on("error", () => {}); // `close` follows
    real.on("pong", () => onPong());
    real.on("open", () => {
      socket.readyState = RealSocket.OPEN;
      if (socket.receives) socket.onopen?.({});
    });
    real.on("message", (data) => {
      this.events++;
      if (socket.receives) socket.onmessage?.({ data: `${data}` });
    });
    real.on("close", () => {
      onPong();
      if (socket.receives) end();
    });
    return socket;
  }
}
