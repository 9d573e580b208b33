"""The `condor-desk` command. Each subcommand is the `command` of a module in this package."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import click

from desk.settings import Settings, SettingsError, load_settings
from diagnosis.version import VERSION

# Imported only when used, so that `diagnose` does not wait for Flask and Celery.
COMMANDS = {
    "diagnose": "diagnose",
    "extract": "extract",
    "explain": "explain",
    "collect": "collect",
    "rules": "rules",
    "serve": "serve",
    "receive": "receive",
    "import": "importing",
    "replay": "replay",
    "check": "check",
    "token": "token",
    "user": "user",
    "migrate": "migrate",
    "rediagnose": "rediagnose",
    "backup": "backup",
    "restore": "restore",
    "erase": "erase",
}


def config_path() -> Path | None:
    """The file named by `--config`, before or after the subcommand."""
    path: Path | None = click.get_current_context().meta.get("config")
    return path


def current_settings() -> Settings:
    """The settings for the running command."""
    return load_settings(config_path(), os.environ, warn)


def complain(text: str) -> None:
    click.echo(f"condor-desk: {' '.join(text.split())}", err=True)


def warn(text: str) -> None:
    complain(f"warning: {text}")


def fail(text: str, status: int = 1) -> NoReturn:
    complain(text)
    sys.exit(status)


def _remember_config(ctx: click.Context, _option: click.Parameter, path: Path | None) -> None:
    if path is not None:
        ctx.meta["config"] = path


_config_option = click.option(
    "--config",
    # An unreadable file is no usage error: `receive` must tell the mail server to try again.
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    callback=_remember_config,
    expose_value=False,
    help="The settings file. Default: $CONDOR_DESK_CONFIG, or ./condor-desk.toml.",
)


def _accept_config(command: click.Command) -> None:
    if all(parameter.name != "config" for parameter in command.params):
        _config_option(command)
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            _accept_config(subcommand)


def _drop_unwritable_output() -> None:
    """Or Python would try once more as it exits, and print its own complaint."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{COMMANDS[cmd_name]}").command
        _accept_config(command)
        return command

    def main(self, *args: Any, **kwargs: Any) -> NoReturn:
        """Run as click would, but report each expected failure in one line."""
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # the locale may lack a ticket's characters
        try:
            status = super().main(*args, **{**kwargs, "standalone_mode": False})
        except click.exceptions.NoArgsIsHelpError as error:
            error.show()
            sys.exit(error.exit_code)
        except click.UsageError as error:
            command = error.ctx.command_path if error.ctx else "condor-desk"
            fail(f"{error.format_message()} See '{command} --help'.", error.exit_code)
        except click.ClickException as error:
            fail(error.format_message(), error.exit_code)
        except SettingsError as error:
            fail(str(error))
        except OSError as error:
            _drop_unwritable_output()
            fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        except click.Abort:
            sys.exit(130)
        sys.exit(status if isinstance(status, int) else 0)


@click.group("condor-desk", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, message="condor-desk %(version)s")
@_config_option
def main() -> None:
    """Diagnose HTCondor support tickets and draft the replies."""
