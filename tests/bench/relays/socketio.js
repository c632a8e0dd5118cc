import { Server } from "socket.io";
import { connection, listen } from "./relay.js";

// Socket.IO encodes whatever it emits, so messages that differ cannot share that work.
const sending = {
  answer: (socket, message) => socket.emit("m", message),
  broadcast(view, screens) {
    for (const { socket, you } of screens) socket.emit("m", { ...view, you });
  },
};

const io = new Server(listen(), { transports: ["websocket"], serveClient: false });
io.on("connection", (socket) => socket.on("m", connection(socket, sending)));
