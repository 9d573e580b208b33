"""The doors: the REST API, webhooks, the console and the command line."""
