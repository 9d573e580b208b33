"""Full-text search: FTS5 on SQLite, a GIN index on PostgreSQL.

Words are cut here, not by the database, so that both find the same tickets.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Select, column, delete, false, func, insert, literal_column, table, text
from sqlalchemy.orm import QueryableAttribute, Session
from sqlalchemy.sql.elements import ColumnElement

from desk.store.models import Ticket
from desk.store.triage import SearchText

_MOST_WORDS = 16_000  # PostgreSQL knows no position past 16,383
_LONGEST_WORD = 48
_MOST_TERMS = 16
_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|e|(?<!s)s)$|(?<![^\W_])0+(?=\d+$)")
_TERM = re.compile(r'["“”]([^"“”]*)["“”]|(\S+)')
_FTS = table("search_index", column("rowid"), column("search_index"))
_AS_IS: ColumnElement[str] = literal_column("'simple'")


def words_of(content: str) -> list[str]:
    """Without case, accents, common endings, or the zeros that pad a job's id."""
    folded = _ACCENTS.sub("", unicodedata.normalize("NFKD", content)).casefold()
    return [_ENDING.sub("", word[:_LONGEST_WORD]) for word in _WORD.findall(folded)]


def searchable(lines: Iterable[str]) -> str:
    """The most telling lines should come first, since there is room for only so many."""
    words = [word for line in dict.fromkeys(lines) for word in words_of(line)]
    return " ".join(words[:_MOST_WORDS])


def store(session: Session, ticket_id: str, words: str) -> None:
    session.execute(delete(SearchText).where(SearchText.ticket_id == ticket_id))
    value = words if _is_sqlite(session) else func.to_tsvector(_AS_IS, words)
    session.execute(insert(SearchText).values(ticket_id=ticket_id, words=value))


def purge(session: Session) -> None:
    """FTS5 only marks a deleted text's words, until its segments are merged."""
    if _is_sqlite(session):
        session.flush()
        session.execute(text("INSERT INTO search_index(search_index) VALUES ('optimize')"))


def matching(
    session: Session, query: Select[Any], asked: str
) -> tuple[Select[Any], ColumnElement[int] | QueryableAttribute[int]]:
    """Narrow a query of tickets to those with every term. Also returns what to order it by."""
    terms = [
        (words, bare.endswith("*"))
        for quoted, bare in _TERM.findall(asked)
        if (words := words_of(quoted or bare))
    ][:_MOST_TERMS]
    query = query.join(SearchText, SearchText.ticket_id == Ticket.id)
    if not terms:
        return query.where(false()), SearchText.number
    if _is_sqlite(session):
        match = " ".join(f'"{" ".join(words)}"' + "*" * is_prefix for words, is_prefix in terms)
        query = query.join(_FTS, _FTS.c.rowid == SearchText.number)
        return query.where(_FTS.c.search_index.op("MATCH")(match)), _FTS.c.rowid
    match = " & ".join(" <-> ".join(words) + ":*" * is_prefix for words, is_prefix in terms)
    # The best plan depends on how common the words are, so none may be reused.
    session.execute(text("SET LOCAL plan_cache_mode = force_custom_plan"))
    found = SearchText.words.bool_op("@@")(func.to_tsquery(_AS_IS, match))
    return query.where(found), SearchText.number


def _is_sqlite(session: Session) -> bool:
    return session.get_bind().dialect.name == "sqlite"
