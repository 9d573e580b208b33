"""The console's tables, and each database's own full-text index."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects import postgresql

revision = "0002"
down_revision = "0001"

_FTS5 = [
    "CREATE VIRTUAL TABLE search_index USING fts5(words, content=search_texts,"
    " content_rowid=number, tokenize=ascii, columnsize=0)",
    "CREATE TRIGGER search_index_add AFTER INSERT ON search_texts BEGIN"
    " INSERT INTO search_index(rowid, words) VALUES (new.number, new.words); END",
    "CREATE TRIGGER search_index_remove AFTER DELETE ON search_texts BEGIN"
    " INSERT INTO search_index(search_index, rowid, words)"
    " VALUES ('delete', old.number, old.words); END",
]
_GIN = ["CREATE INDEX search_index ON search_texts USING gin (words) WITH (fastupdate = off)"]


def upgrade() -> None:
    op.create_table(
        "audit",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("ticket_id", sa.Text()),
        sa.Column("detail", sa.Text()),
        sa.PrimaryKeyConstraint("id", name="pk_audit"),
    )
    op.create_index("ix_audit_ticket_id", "audit", ["ticket_id"])
    op.create_table(
        "incidents",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text()),
        sa.Column("host", sa.Text()),
        sa.Column("cause", sa.Text()),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.Column("latest_at", sa.DateTime(), nullable=False),
        sa.Column("quiet_at", sa.DateTime()),
        sa.Column("answer", sa.Text()),
        sa.Column("all_clear", sa.Text()),
        sa.Column("outcome", sa.Text()),
        sa.Column("ended_at", sa.DateTime()),
        sa.PrimaryKeyConstraint("id", name="pk_incidents"),
    )
    op.create_index("ix_incidents_cause", "incidents", ["cause"])
    op.create_index("ix_incidents_host", "incidents", ["host"])
    op.create_index("ix_incidents_outcome", "incidents", ["outcome"])
    op.create_table(
        "login_failures",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("began_at", sa.DateTime(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_login_failures"),
    )
    op.create_table(
        "mutes",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text()),
        sa.Column("until", sa.DateTime()),
        sa.Column("author", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_mutes"),
    )
    op.create_table(
        "taught_rules",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("harmless", sa.Boolean(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("explanation", sa.Text(), nullable=False),
        sa.Column("fix", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("updated_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_taught_rules"),
    )
    op.create_table(
        "users",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("password_hash", sa.Text()),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_users"),
    )
    op.create_table(
        "feedback",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("cause", sa.Text(), nullable=False),
        sa.Column("is_right", sa.Boolean(), nullable=False),
        sa.Column("note", sa.Text()),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("given_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_feedback_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("ticket_id", "cause", name="pk_feedback"),
    )
    op.create_index("ix_feedback_cause_given_at", "feedback", ["cause", "given_at"])
    op.create_table(
        "logins",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("user_name", sa.Text(), nullable=False),
        sa.Column("is_link", sa.Boolean(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_name"], ["users.name"], name="fk_logins_user_name", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("digest", name="pk_logins"),
    )
    op.create_index("ix_logins_user_name", "logins", ["user_name"])
    op.create_table(
        "memberships",
        sa.Column("incident_id", sa.Text(), nullable=False),
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("belongs", sa.Boolean(), nullable=False),
        sa.Column("by_staff", sa.Boolean(), nullable=False),
        sa.Column("reply_id", sa.Text()),
        sa.ForeignKeyConstraint(
            ["incident_id"], ["incidents.id"], name="fk_memberships_incident_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_memberships_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("incident_id", "ticket_id", name="pk_memberships"),
    )
    op.create_index("ix_memberships_ticket_id", "memberships", ["ticket_id"])
    op.create_table(
        "rule_examples",
        sa.Column("rule_id", sa.Text(), nullable=False),
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("line", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["rule_id"], ["taught_rules.id"], name="fk_rule_examples_rule_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_rule_examples_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("rule_id", name="pk_rule_examples"),
    )
    op.create_index("ix_rule_examples_ticket_id", "rule_examples", ["ticket_id"])
    op.create_table(
        "search_texts",
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column(
            "words", sa.Text().with_variant(postgresql.TSVECTOR(), "postgresql"), nullable=False
        ),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_search_texts_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("number", name="pk_search_texts"),
        sa.UniqueConstraint("ticket_id", name="uq_search_texts_ticket_id"),
    )
    op.create_table(
        "traits",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_traits_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("ticket_id", "key", name="pk_traits"),
    )
    op.create_index("ix_traits_key_seen_at", "traits", ["key", "seen_at"])
    op.create_index("ix_traits_kind_seen_at", "traits", ["kind", "seen_at"])
    op.create_table(
        "transcripts",
        sa.Column("ticket_id", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text()),
        sa.Column("sheets", sa.JSON(), nullable=False),
        sa.Column("timeline", sa.JSON()),
        sa.ForeignKeyConstraint(
            ["ticket_id"], ["tickets.id"], name="fk_transcripts_ticket_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("ticket_id", name="pk_transcripts"),
    )
    for statement in _FTS5 if op.get_bind().dialect.name == "sqlite" else _GIN:
        op.execute(statement)
