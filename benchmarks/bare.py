"""The peer for intake: a Flask route that commits its request's bytes, and does nothing else."""

import os

from flask import Flask, request
from sqlalchemy import Column, Integer, LargeBinary, MetaData, Table, insert

from desk.settings import load_settings
from desk.store.database import Store

app = Flask(__name__)
store = Store(load_settings(None, os.environ, print))
table = Table(
    "bare", MetaData(), Column("id", Integer, primary_key=True), Column("body", LargeBinary)
)
with store.writing() as session:
    table.create(session.connection(), checkfirst=True)
store.close()


@app.post("/api/v1/tickets")
def create():
    with store.writing() as session:
        session.execute(insert(table), {"body": request.get_data()})
    return {}, 202
