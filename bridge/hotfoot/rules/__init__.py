"""The rules of every system. Nothing in here reads a file, opens a socket or rolls a die."""
