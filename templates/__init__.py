"""Reply wording and console pages."""
