"""The engine: a Ticket in, a Report out. No network, database or clock."""
