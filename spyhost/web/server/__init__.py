"""The HTTP and WebSocket server under the app."""
