import { WebSocketServer } from "ws";
import { connection, listen } from "./relay.js";

const sending = {
  answer: (socket, message) => socket.send(JSON.stringify(message)),
  // As in spyhost, what all screens share is encoded once.
  broadcast(view, screens) {
    const opening = `${JSON.stringify(view).slice(0, -1)},"you":`;
    for (const { socket, you } of screens) socket.send(`${opening}${JSON.stringify(you)}}`);
  },
};

new WebSocketServer({ server: listen() }).on("connection", (socket) => {
  const handle = connection(socket, sending);
  socket.on("message", (text) => handle(JSON.parse(text)));
  socket.on("error", () => socket.terminate());
});
