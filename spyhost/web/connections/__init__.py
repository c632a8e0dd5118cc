"""Live connections, over a WebSocket or plain HTTP, and what their messages do."""
