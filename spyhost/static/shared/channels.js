// Two ways to carry the same messages. Each is `opened` once the server has answered on it, and
// says nothing after `close`. Neither retries: `link.js` replaces one that fails.

/**
 * @typedef {{send: (text: string) => void, close: () => void}} Channel
 * @typedef {{opened: (channel: Channel) => void, failed: (channel: Channel) => void,
 *   received: (channel: Channel, message: any) => void}} Listener
 */

export const PING = { type: "ping", ref: 0 };
const POLL_MS = 350;
const PATIENCE_MS = 2500;

/**
 * @param {Listener} listener
 * @returns {Channel}
 */
export function openSocket({ opened, received, failed }) {
  const socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
  const channel = {
    isSocket: true,
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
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

/**
 * @param {Listener} listener
 * @returns {Channel}
 */
export function openPolling({ opened, received, failed }) {
  let outbox = [];
  let connection = null;
  let number = 0; // a browser may post again by itself, when a connection breaks
  let closed = false;
  let wake, giveUp;
  const channel = {
    send(text) {
      outbox.push(text);
      wake?.();
    },
    close() {
      closed = true;
      giveUp.abort();
    },
  };

  async function exchange() {
    giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    const body = JSON.stringify({ connection, number: ++number, messages: outbox });
    outbox = [];
    const response = await fetch("poll", { method: "POST", body, signal: giveUp.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const answer = await response.json();
    clearTimeout(timer);
    return answer;
  }

  async function run() {
    await exchange();
    if (closed) return;
    opened(channel);
    while (!closed) {
      if (!outbox.length) await new Promise((done) => setTimeout((wake = done), POLL_MS));
      if (closed) return;
      const answer = await exchange();
      for (const message of answer.messages) received(channel, message);
      if (answer.connection === null) return;
      connection = answer.connection;
    }
  }

  const ended = () => closed || failed(channel);
  run().then(ended, ended);
  return channel;
}
