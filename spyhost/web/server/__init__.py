"""The HTTP and WebSocket server under the app: waitress and flask-sock on one port.

waitress never gives an application its socket, and a WebSocket that held one of its workers would
leave none for pages. So an upgrade request is taken off waitress's loop, and the Flask app serves
it on a thread of its own. That thread also runs simple-websocket's read loop, which therefore
reads no faster than messages are handled.
"""
