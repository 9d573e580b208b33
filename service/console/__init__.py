"""The triage console: pages for staff, rendered on the server."""

from flask import Blueprint

from service.console import (
    access,
    account,
    assets,
    causes,
    failures,
    incidents,
    overview,
    paste,
    queue,
    rules,
    ticket,
)

blueprint = Blueprint("console", __name__)
for _page in (account, assets, causes, incidents, overview, paste, queue, rules, ticket):
    blueprint.register_blueprint(_page.blueprint)
blueprint.before_request(access.admit)
blueprint.after_request(access.protect)
failures.register(blueprint)
