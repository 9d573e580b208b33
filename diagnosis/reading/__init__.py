"""From a ticket's text to records: messages, excerpts, and undoing what mail did."""
