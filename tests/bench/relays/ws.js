import { WebSocketServer } from "ws";
import { connection, listen } from "./relay.js";

new WebSocketServer({ server: listen() }).on("connection", (socket) => {
  const handle = connection((message) => socket.send(JSON.stringify(message)));
  socket.on("message", (text) => handle(JSON.parse(text)));
  socket.on("error", () => socket.terminate());
});
