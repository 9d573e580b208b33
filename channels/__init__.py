"""Mailboxes, mail webhooks and ticket systems, behind one Protocol."""
