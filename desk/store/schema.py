"""Which version of the schema a database has, and upgrading it."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from desk.errors import WrongSchema

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x436F6E646F72  # any number that other programs do not use


def _known() -> list[str]:
    """Each migration's file name begins with its revision, so checking needs no Alembic."""
    return sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def latest() -> str:
    return _known()[-1]


def current(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def require_latest(found: str) -> None:
    refuse_newer(found)
    if found != latest():
        raise WrongSchema("the database is from an older release: run condor-desk migrate")


def upgrade(connection: Connection, target: str = "head") -> str | None:
    """Run the missing migrations in the caller's transaction; return the revision found."""
    from alembic import command, config

    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
    found = current(connection)
    refuse_newer(found)
    options = config.Config(attributes={"connection": connection})
    options.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(options, target)
    return found


def refuse_newer(found: str | None, what: str = "database") -> None:
    if found is not None and found not in _known():
        raise WrongSchema(
            f"the {what} (schema {found}) is newer than this release (schema {latest()}): "
            "upgrade Condor Desk"
        )
