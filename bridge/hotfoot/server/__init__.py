"""The WebSocket server, and the pages of the built-in table."""
