"""The HTTP and WebSocket server under the app: waitress and flask-sock on one port.

waitress never gives an application its socket, and a WebSocket that held one of its workers would
leave none for pages. So an upgrade request is taken off waitress's loop, flask-sock does the
handshake, and the socket joins the others in a `ReadLoop`, which reads no faster than messages are
handled.
"""
