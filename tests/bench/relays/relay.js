// What both baselines do: no rules and no checks, only a copy of the view for each socket.
import { createServer } from "node:http";

const tables = new Map();

export function listen() {
  const server = createServer((_request, response) => response.end("ready"));
  return server.listen(Number(process.argv[2]), "127.0.0.1");
}

// Returns the handler for one socket's messages. `send` serialises an object for that socket.
export function connection(send) {
  let table;
  return (message) => {
    if (message.type === "sit") {
      const { you, ...view } = message.view;
      if (!tables.has(view.table)) tables.set(view.table, { view, screens: [] });
      table = tables.get(view.table);
      table.screens.push({ you, send });
      send({ type: "ok", ref: message.ref });
    } else {
      table.view.version += 1;
      for (const screen of table.screens) screen.send({ ...table.view, you: screen.you });
    }
  };
}
