// A browser's connections, the Wi-Fi and the server, as far as `link.js` can tell them apart.
// Each delay is drawn from the seed, so a run can be repeated under fake timers.

const MOST_CONNECTIONS = 6; // for plain HTTP, to one server

/** Numbers from 0 to 1. */
export function seeded(seed) {
  let state = Math.imul(seed, 2654435761);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Installs `WebSocket` and `fetch`. */
export function openNetwork(random, { slowestMs, socketsWork }) {
  const lines = new Set();
  const sessions = new Set();
  let isSwallowing = false;
  const network = {
    version: 1,
    /** The connections of this time look open, and stay dead for ever. */
    swallow() {
      isSwallowing = true;
      for (const line of lines) line.isDead = true;
    },
    restore() {
      isSwallowing = false;
    },
    change() {
      const version = ++network.version;
      for (const each of sessions) each.tell({ type: "change", view: { version } });
    },
  };

  /** One TCP connection, which keeps what it carries in order. */
  function openConnection() {
    const waiting = [];
    const line = {
      isDead: isSwallowing,
      carry(arrive) {
        waiting.push(arrive);
        setTimeout(() => line.isDead || waiting.shift()(), random() ** 3 * slowestMs);
      },
    };
    lines.add(line);
    return line;
  }

  /** An introduction ends the page's other connections, even one that was opened later. */
  function serve(session, { type, ref }) {
    if (session.isOver) return;
    if (type === "resume") {
      for (const other of sessions) {
        other.isOver = true;
        other.hangUp();
      }
      sessions.clear();
      sessions.add(session);
      session.tell({ type: "view", version: network.version });
    }
    session.tell({ type: "ok", ref });
  }

  // As in Chromium and Firefox, a handshake waits for the one before it to end.
  let handshakes = [];
  function endHandshake(socket) {
    const wasFirst = handshakes[0] === socket;
    handshakes = handshakes.filter((each) => each !== socket);
    if (wasFirst) handshakes[0]?.shakeHands();
  }

  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 0;
    constructor() {
      if (handshakes.push(this) === 1) this.shakeHands();
    }
    shakeHands() {
      this.line = openConnection();
      this.line.isDead ||= !socketsWork;
      const toPage = (arrive) => this.line.carry(() => this.readyState === 3 || arrive());
      this.session = {
        tell: (message) => toPage(() => this.onmessage?.({ data: JSON.stringify(message) })),
        hangUp: () =>
          toPage(() => {
            this.close();
            this.onclose?.();
          }),
      };
      toPage(() => {
        this.readyState = 1;
        endHandshake(this);
        this.onopen?.();
      });
    }
    send(text) {
      this.line.carry(() => serve(this.session, JSON.parse(text)));
    }
    close() {
      this.readyState = 3;
      endHandshake(this);
    }
  };

  const callers = [null];
  function answerPoll({ connection, messages }) {
    if (!connection && !messages.length) return { messages: [] };
    const mail = [];
    connection ??= callers.push({ mail, tell: (each) => mail.push(each), hangUp() {} }) - 1;
    const caller = callers[connection];
    for (const text of messages) serve(caller, JSON.parse(text));
    return { messages: caller.mail.splice(0), connection: caller.isOver ? null : connection };
  }

  // A page that has just loaded leaves its connections open, and the browser uses them again.
  const idle = Array.from({ length: MOST_CONNECTIONS }, openConnection);
  const busy = new Set();
  let queued = [];
  function end(post) {
    busy.delete(post);
    queued = queued.filter((each) => each !== post);
    while (queued.length && busy.size < MOST_CONNECTIONS) queued.shift()();
  }

  globalThis.fetch = (_url, { body, signal }) =>
    new Promise((resolve, reject) => {
      function post() {
        const line = idle.pop() ?? openConnection();
        busy.add(post);
        line.carry(() => {
          const answer = answerPoll(JSON.parse(body));
          line.carry(() => {
            if (signal.aborted) return;
            idle.push(line);
            end(post);
            resolve({ ok: true, json: async () => answer });
          });
        });
      }
      signal.onabort = () => {
        end(post);
        reject(new Error("aborted"));
      };
      queued.push(post);
      end(null);
    });

  return network;
}
