"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "channels",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("cursor", sa.Text()),
        sa.Column("connected_at", sa.DateTime(), nullable=False),
        sa.Column("caught_up", sa.Boolean(), nullable=False),
        sa.Column("lease", sa.Text()),
        sa.Column("busy_until", sa.DateTime()),
        sa.Column("last_success_at", sa.DateTime()),
        sa.Column("last_error_at", sa.DateTime()),
        sa.Column("last_error", sa.Text()),
        sa.PrimaryKeyConstraint("name", name="pk_channels"),
    )
    op.create_table(
        "counters",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("count", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_counters"),
    )
    op.create_table(
        "tickets",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("external_id", sa.Text()),
        sa.Column("url", sa.Text()),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("requester", sa.Text()),
        sa.Column("owner", sa.Text()),
        sa.Column("imported", sa.Boolean(), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("stage", sa.Text(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("quiet_revision", sa.Integer()),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.Column("waived", sa.JSON(), nullable=False),
        sa.Column("report_revision", sa.Integer()),
        sa.Column("verdict", sa.Text()),
        sa.Column("cause", sa.Text()),
        sa.Column("category", sa.Text()),
        sa.Column("confidence", sa.Text()),
        sa.Column("policy_sends", sa.Boolean(), nullable=False),
        sa.Column("policy_reason", sa.Text()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("updated_at", sa.DateTime(), nullable=False),
        sa.Column("last_message_at", sa.DateTime(), nullable=False),
        sa.Column("first_reply_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name="pk_tickets"),
        sa.UniqueConstraint("channel", "external_id", name="uq_tickets_channel_external_id"),
    )
    op.create_index("ix_tickets_cause_id", "tickets", ["cause", "id"])
    op.create_index("ix_tickets_channel_id", "tickets", ["channel", "id"])
    op.create_index("ix_tickets_external_id", "tickets", ["external_id"])
    op.create_index("ix_tickets_last_message_at", "tickets", ["last_message_at"])
    op.create_index("ix_tickets_owner_id", "tickets", ["owner", "id"])
    op.create_index("ix_tickets_requester_id", "tickets", ["requester", "id"])
    op.create_index("ix_tickets_stage_id", "tickets", ["stage", "id"])
    op.create_index("ix_tickets_stage_last_message_at", "tickets", ["stage", "last_message_at"])
    op.create_index("ix_tickets_status_id", "tickets", ["status", "id"])
    op.create_index("ix_tickets_verdict_id", "tickets", ["verdict", "id"])
    op.create_table(
        "tokens",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("scopes", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("window_began_at", sa.DateTime()),
        sa.Column("window_used", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_tokens"),
        sa.UniqueConstraint("digest", name="uq_tokens_digest"),
    )
    op.create_table(
        "tombstones",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("erased_at", sa.DateTime(), nullable=False),
        sa.Column("revives_after", sa.DateTime()),
        sa.PrimaryKeyConstraint("key", name="pk_tombstones"),
    )
    op.create_table(
        "aliases",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("fingerprint", sa.Text()),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_aliases_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("key", name="pk_aliases"),
    )
    op.create_index("ix_aliases_ticket_id", "aliases", ["ticket_id"])
    op.create_table(
        "diagnoses",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("report", sa.JSON(), nullable=False),
        sa.Column("staff_report", sa.JSON()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_diagnoses_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("ticket_id", "revision", name="pk_diagnoses"),
    )
    op.create_table(
        "drafts",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("updated_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_drafts_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("ticket_id", name="pk_drafts"),
    )
    op.create_table(
        "messages",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("form", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("author", sa.Text()),
        sa.Column("subject", sa.Text()),
        sa.Column("written_at", sa.DateTime(), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=False),
        sa.Column("warnings", sa.JSON(), nullable=False),
        sa.Column("asked", sa.JSON(), nullable=False),
        sa.Column("parents", sa.JSON(), nullable=False),
        sa.Column("on_list", sa.Boolean(), nullable=False),
        sa.Column("backlog", sa.Boolean(), nullable=False),
        sa.Column("unanswerable", sa.Text()),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_messages_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_messages"),
    )
    op.create_index("ix_messages_ticket_id_key", "messages", ["ticket_id", "key"])
    op.create_table(
        "replies",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer()),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("automatic", sa.Boolean(), nullable=False),
        sa.Column("author", sa.Text()),
        sa.Column("recipient", sa.Text()),
        sa.Column("answering", sa.Text()),
        sa.Column("report", sa.JSON(), nullable=False),
        sa.Column("text", sa.Text()),
        sa.Column("said", sa.JSON(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.Column("replaces", sa.Text()),
        sa.Column("post_id", sa.Text()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("tried_at", sa.DateTime()),
        sa.Column("sent_at", sa.DateTime()),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_replies_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_replies"),
    )
    op.create_index("ix_replies_recipient_created_at", "replies", ["recipient", "created_at"])
    op.create_index("ix_replies_state", "replies", ["state"])
    op.create_index("ix_replies_ticket_id", "replies", ["ticket_id"])
    op.create_index(
        "uq_replies_automatic",
        "replies",
        ["ticket_id", "revision"],
        unique=True,
        sqlite_where=sa.text("automatic"),
        postgresql_where=sa.text("automatic"),
    )
    op.create_table(
        "work",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("target", sa.Text(), nullable=False),
        sa.Column("lane", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text()),
        sa.Column("ticket_id", sa.Text()),
        sa.Column("asked", sa.Integer(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("delays", sa.Integer(), nullable=False),
        sa.Column("parked", sa.Boolean(), nullable=False),
        sa.Column("error", sa.Text()),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.Column("woken_at", sa.DateTime()),
        sa.Column("lease", sa.Text()),
        sa.Column("leased_until", sa.DateTime()),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_work_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="pk_work"),
    )
    op.create_index("ix_work_lane_parked_due_at", "work", ["lane", "parked", "due_at"])
    op.create_index("ix_work_ticket_id", "work", ["ticket_id"])
    op.create_table(
        "contents",
        sa.Column("message_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["message_id"], ["messages.id"], name="fk_contents_message_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("message_id", "position", name="pk_contents"),
    )
