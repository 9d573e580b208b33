"""What the Procfile's `celery -A workers.main` loads."""

from workers.app import from_environment

app, _desk = from_environment()
