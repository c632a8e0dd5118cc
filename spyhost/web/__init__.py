"""HTTP and WebSocket: routes, messages, guards and live connections."""
