"""Revisions that send nothing, and tombstones that a new post lifts."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tickets", sa.Column("quiet_revision", sa.Integer()))
    op.add_column("tombstones", sa.Column("revives_after", sa.DateTime()))
