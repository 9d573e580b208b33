"""Turns a [channels.NAME] table into a channel."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import msgspec

from channels.protocol import Channel, ChannelError

# Imported on first use, so that a site pays only for the kinds that it has.
KINDS = {
    "freshdesk": "channels.trackers.freshdesk:Freshdesk",
    "generic": "channels.trackers.generic:Generic",
    "gitea": "channels.trackers.gitea:Gitea",
    "github": "channels.trackers.github:GitHub",
    "gitlab": "channels.trackers.gitlab:GitLab",
    "imap": "channels.imap:Imap",
    "jira": "channels.trackers.jira:Jira",
    "mail": "channels.raw_mail:RawMailWebhook",
    "mailgun": "channels.mailgun:Mailgun",
    "postmark": "channels.postmark:Postmark",
    "rt": "channels.trackers.rt:RequestTracker",
    "sendgrid": "channels.sendgrid:SendGrid",
    "zammad": "channels.trackers.zammad:Zammad",
}


def open_channel(kind: str, options: Mapping[str, Any], max_bytes: int) -> Channel:
    """Check the options and build the channel, without touching the network."""
    if kind not in KINDS:
        raise ChannelError(f"unknown kind {kind!r}: choose from {', '.join(sorted(KINDS))}")
    module, name = KINDS[kind].split(":")
    channel_class = getattr(import_module(module), name)
    channel: Channel = channel_class(_settings(kind, options, channel_class.Settings), max_bytes)
    return channel


def _settings(kind: str, options: Mapping[str, Any], shape: type[msgspec.Struct]) -> Any:
    fields = {field.encode_name: field for field in msgspec.structs.fields(shape)}
    for key in options:
        if key not in fields:
            known = ", ".join(sorted(fields))
            raise ChannelError(f"unknown key {key!r}: a {kind} channel takes {known}")
    for key, field in fields.items():
        if field.required and key not in options:
            raise ChannelError(f"a {kind} channel needs the key {key!r}")
    try:
        # Not strict, since an environment variable gives every value as text.
        return msgspec.convert(dict(options), shape, strict=False)
    except msgspec.ValidationError as error:
        raise ChannelError(f"{kind} channel: {str(error).replace('`$.', '`')}") from None
