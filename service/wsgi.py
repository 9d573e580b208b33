"""What the Procfile's gunicorn loads."""

from contextlib import suppress

from desk.errors import StoreUnavailable
from desk.work import connect_channels
from service.app import create_app
from workers.app import from_environment

_celery, _desk = from_environment()
with suppress(StoreUnavailable):  # /readyz reports that, and the sweep does this later
    connect_channels(_desk)
_desk.store.close()  # a connection must not cross gunicorn's fork
app = create_app(_desk)
