"""`serve` commenting on issues in a real Gitea and a real RT."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.desk.support import HOW_TO, OUT_OF_MEMORY, VAGUE
from tests.servers import gitea, rt
from tests.service.support import Site, states

LOG = {"job.log": OUT_OF_MEMORY.partition("\n\n")[2].encode()}


def test_issues_get_one_comment_each_even_when_opened_while_the_desk_is_stopped(tmp_path):
    with ExitStack() as stack:
        with ThreadPoolExecutor() as threads:
            forge, tracker = threads.map(stack.enter_context, (gitea.running(), rt.running()))
        projects = {
            "gitea-auto": forge.new_project(),
            "rt-auto": tracker.new_project(),
            "rt-note": tracker.new_project(),
        }
        channels = {
            name: dict(zip(("kind", "mode"), name.split("-"), strict=True))
            | {**project.options, "poll_seconds": 2, "secret": "hook-secret"}
            for name, project in projects.items()
        }
        # Only the webhook can bring Gitea's issues now; after the restart, only polling can.
        channels["gitea-auto"]["poll_seconds"] = 3600
        site = Site(tmp_path, channels=channels)

        def open_everywhere(subject, body, files=None):
            return {name: it.open_issue(subject, body, files) for name, it in projects.items()}

        def comments(keys, sent):
            """The desk's comments on each issue, once it has nothing more to send."""
            for name, key in keys.items():
                site.ticket(lambda it: states(it) == ["sent"] * sent, channel=name, external_id=key)
            return [projects[name].comments(key, by="bot") for name, key in keys.items()]

        def diagnosed(found):
            assert [it[-1].private for it in found] == [False, False, True]
            assert all("request_memory" in it[-1].body.replace("\\", "") for it in found)
            return [len(it) for it in found]

        with site.serving():
            site.connect()
            site.wait_for_channels()
            projects["gitea-auto"].add_webhook(f"{site.url}/webhooks/gitea-auto", "hook-secret")
            held = open_everywhere("Held", "My job is held. Its log is attached.", LOG)
            vague = open_everywhere("Idle", VAGUE)
            how_to = open_everywhere("Many jobs", HOW_TO)
            assert diagnosed(comments(held, 1)) == [1, 1, 1]
            assert all("better-analyze" in it[0].body for it in comments(vague, 1))
            for name, key in vague.items():
                projects[name].follow_up(key, "Now it is held.", LOG)
            assert diagnosed(comments(vague, 2)) == [2, 2, 2]

        missed = open_everywhere("Held again", "My job is held.", LOG)
        with site.serving():
            site.connect()
            assert diagnosed(comments(missed, 1)) == [1, 1, 1]
            assert diagnosed(comments(held, 1)) == [1, 1, 1]
            assert comments(how_to, 0) == [[], [], []]
