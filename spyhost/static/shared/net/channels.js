// Two ways to carry the same messages. Each is `opened` once the server has answered on it, and
// says nothing after `close`. Neither retries: `link.js` replaces one that fails.

/** @import {Answer, PingRequest, PollAnswer, PollRequest, Push} from "../wire.js" */
/**
 * @typedef {{isSocket: boolean, send: (text: string) => void, close: () => void}} Channel
 * @typedef {{opened: (channel: Channel) => void, failed: (channel: Channel) => void,
 *   received: (channel: Channel, message: Push|Answer) => void}} Listener
 */

/** @type {PingRequest} */
export const PING = { type: "ping", ref: 0 };
const POLL_MS = 350;
const TIMEOUT_MS = 2500;

/** @type {(listener: Listener) => Channel} */
export function openSocket({ opened, received, failed }) {
  const socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
  /** @type {Channel} */
  const channel = {
    isSocket: true,
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      // Closing one that is still connecting can break all of Safari's sockets until it restarts.
      // Other browsers must close it, or the next socket waits for its handshake.
      if (!socket.readyState && /Apple/.test(navigator.vendor)) socket.onopen = channel.close;
      else socket.close();
    },
  };
  // Some proxies let the handshake through, and nothing after it.
  socket.onopen = () => channel.send(JSON.stringify(PING));
  socket.onmessage = () => {
    socket.onmessage = (event) => received(channel, JSON.parse(event.data));
    opened(channel);
  };
  socket.onclose = () => failed(channel);
  return channel;
}

/** @type {(listener: Listener) => Channel} */
export function openPolling({ opened, received, failed }) {
  /** @type {string[]} */
  let outbox = [];
  let number = 0; // a browser may post again by itself, when a connection breaks
  let closed = false;
  let wake = () => {};
  let giveUp = new AbortController();
  /** @type {Channel} */
  const channel = {
    isSocket: false,
    send(text) {
      outbox.push(text);
      wake();
    },
    close() {
      closed = true;
      giveUp.abort();
    },
  };

  /** @type {(connection?: string) => Promise<PollAnswer>} */
  async function exchange(connection) {
    giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), TIMEOUT_MS);
    /** @type {PollRequest} */
    const poll = { connection, number: ++number, messages: outbox };
    outbox = [];
    const body = JSON.stringify(poll);
    const response = await fetch("poll", { method: "POST", body, signal: giveUp.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const answer = await response.json();
    clearTimeout(timer);
    return answer;
  }

  const pause = () =>
    new Promise((done) => {
      wake = () => done(null);
      setTimeout(wake, POLL_MS);
    });

  async function run() {
    let { connection } = await exchange();
    if (!closed) opened(channel);
    while (!closed && connection !== null) {
      if (!outbox.length) await pause();
      if (closed) return;
      const answer = await exchange(connection);
      for (const message of answer.messages) received(channel, message);
      connection = answer.connection;
    }
  }

  const ended = () => closed || failed(channel);
  run().then(ended, ended);
  return channel;
}
