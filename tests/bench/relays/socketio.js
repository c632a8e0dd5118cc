import { Server } from "socket.io";
import { connection, listen } from "./relay.js";

const io = new Server(listen(), { transports: ["websocket"], serveClient: false });
io.on("connection", (socket) => {
  socket.on(
    "m",
    connection((message) => socket.emit("m", message)),
  );
});
