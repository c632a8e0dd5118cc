// What both baselines do: no rules and no checks, only the same view for each socket of a table.
import { createServer } from "node:http";

const tables = new Map();

// An idle Node also returns its spare memory to the system, but only after a minute or more.
async function collectGarbage() {
  const { Session } = await import("node:inspector");
  const session = new Session();
  session.connect();
  await new Promise((done) => session.post("HeapProfiler.collectGarbage", done));
}

export function listen() {
  const server = createServer(async (request, response) => {
    if (request.url === "/collect") await collectGarbage();
    response.end("ready");
  });
  return server.listen(Number(process.argv[2]), "127.0.0.1");
}

// Returns the handler for one socket's messages. `broadcast` gets a table's view and its screens.
export function connection(socket, { answer, broadcast }) {
  let table;
  return (message) => {
    if (message.type === "sit") {
      const { you, ...view } = message.view;
      if (!tables.has(message.table)) tables.set(message.table, { view, screens: [] });
      table = tables.get(message.table);
      table.screens.push({ you, socket });
      answer(socket, { type: "ok", ref: message.ref });
    } else {
      table.view.version += 1;
      broadcast(table.view, table.screens);
    }
  };
}
