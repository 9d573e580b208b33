"""Bytes to messages, and messages to mail."""
