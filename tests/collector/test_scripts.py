"""The scripts, run by `sh` against made-up logs and stand-ins for HTCondor's tools."""

import os
import shutil
import subprocess
import tarfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from diagnosis.collector import scripts
from diagnosis.report import Context, Report, Request

SUBMIT, EXECUTE = "submit host", "execute host"
FAILURE = datetime(2024, 3, 1, 0, 2, 0)  # two minutes after a leap day
ZONE = timedelta(hours=-5, minutes=-30)
USUAL = "%m/%d/%y %H:%M:%S"


def request(name, kind="log", host=SUBMIT, command=None, job="12.0", time=None):
    return Request(name, kind, name, None, host, "user", "why", command, job=job, time=time)


def report_of(*requests):
    return Report("needs-info", "summary", Context(), requests=requests)


def at(minutes, form=USUAL):
    moment = FAILURE + timedelta(minutes=minutes)
    if form == "epoch":
        return str(int((moment - ZONE).replace(tzinfo=UTC).timestamp()))
    return moment.strftime(form)


class Host:
    def __init__(self, folder):
        self.folder = folder
        for name in ("bin", "log", "home", "tmp"):
            (folder / name).mkdir()
        self.tool(
            "condor_config_val",
            f"cd '{folder}/log'; case $1 in SCHEDD_LOG) echo $PWD/SchedLog;;"
            " SHADOW_LOG) echo $PWD/ShadowLog;; STARTD_LOG) echo $PWD/StartLog;;"
            " GRIDMANAGER_LOG) echo $PWD/GridmanagerLog;;"
            " STARTER_LOG) echo $PWD/StarterLog;; *) echo $PWD;; esac",
        )
        for name in ("condor_q", "condor_history", "condor_status", "condor_version"):
            self.tool(name, "")

    def tool(self, name, body):
        path = self.folder / "bin" / name
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def write(self, name, *lines):
        (self.folder / name).write_text("".join(f"{line}\n" for line in lines))

    def has_job(self, tool="condor_q", **attributes):
        me = subprocess.check_output(["id", "-un"], text=True).strip()
        ad = {"Owner": me, "Iwd": str(self.folder), "JobStatus": 5} | attributes
        quoted = {key: f'"{v}"' if isinstance(v, str) else v for key, v in ad.items()}
        self.write("ad", *(f"{key} = {value}" for key, value in quoted.items()))
        self.tool(tool, f"case $* in *-long*) cat '{self.folder}/ad';; esac")

    def run(self, *requests, arguments=()):
        (script,) = scripts(report_of(*requests))
        (self.folder / script.name).write_text(script.text)
        path = f"{self.folder}/bin:{os.environ['PATH']}"
        return subprocess.run(
            ["sh", self.folder / script.name, *arguments],
            cwd=self.folder / "home",
            env={"PATH": path, "TZ": "XST+5:30", "TMPDIR": str(self.folder / "tmp")},
            capture_output=True,
            text=True,
        )

    def collect(self, *requests, arguments=()):
        result = self.run(*requests, arguments=arguments)
        assert result.returncode == 0, result.stderr
        (archive,) = (self.folder / "home").iterdir()
        assert str(archive) in result.stdout
        assert not list((self.folder / "tmp").iterdir())
        with tarfile.open(archive) as tar:
            members = {each.name: tar.extractfile(each).read().decode() for each in tar}
        archive.unlink()
        # Anything else on stderr is a fault in the script.
        assert result.stderr == members["collector-notes.txt"]
        return members


@pytest.fixture
def host(tmp_path):
    return Host(tmp_path)


def commands_in(members):
    return [text.splitlines()[0] for text in members.values() if text.startswith("$ ")]


def test_one_script_for_each_host_that_has_something_to_take():
    made = scripts(
        report_of(
            request("UserLog"),
            request("StartLog", host=f"{EXECUTE} (n7.example.org)"),
            request("SchedLog"),
            request("what changed", "question", "central manager"),
            request("MAX_NEGOTIATOR_LOG", "setting", "central manager"),
            request("condor_version", "command", None, "condor_version"),
        )
    )
    assert [(script.name, script.host) for script in made] == [
        ("collect-submit-host.sh", SUBMIT),
        ("collect-execute-host-n7-example-org.sh", f"{EXECUTE} (n7.example.org)"),
    ]
    assert scripts(report_of()) == []


@pytest.mark.parametrize(
    ("platforms", "count"), [(("x86_64_Windows10",), 0), (("INTEL-WINNT50", "X86_64-Rocky_9"), 1)]
)
def test_a_windows_pool_gets_no_shell_script(platforms, count):
    report = replace(report_of(request("SchedLog")), context=Context(platforms=platforms))
    assert len(scripts(report)) == count


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="shellcheck is not installed")
def test_scripts_pass_shellcheck(tmp_path):
    logs = ["UserLog", "ShadowLog", "StartLog", "StarterLog", "GridmanagerLog", "dmesg", "syslog"]
    logs.append("grep ERROR")
    requests = [request(name, host=f"host {name}", job=None) for name in logs]
    requests += [request(name, time=at(0)) for name in [*logs, "unheard of"]]
    requests.append(request("df", "command", None, 'df -h "$(condor_config_val LOG)"'))
    requests.append(request("q", "command", "other", "condor_q -run JOB_ID"))
    for script in scripts(report_of(*requests)):
        (tmp_path / script.name).write_text(script.text)
    checked = subprocess.run(["shellcheck", *tmp_path.iterdir()], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")


@pytest.mark.parametrize(
    ("header", "given"),
    [
        (USUAL, at(0)),
        (USUAL + ".704 (pid:77) (D_ALWAYS)", at(0, "%Y-%m-%d %H:%M:%S")),
        (USUAL, at(330, "%Y-%m-%dT%H:%M:%S.120Z")),
        (USUAL, at(0, "epoch")),
        ("epoch", at(0)),
        ("%Y-%m-%d %H:%M:%S ", at(0)),
        ("%Y/%m/%d %H:%M:%S", at(0)),
        ("%m/%d/%Y %H:%M:%S", at(0)),
        ("%m/%d %H:%M:%S", at(0, "%m/%d %H:%M:%S")),
        ("%b %d %H:%M:%S", at(0, "%m/%d %H:%M:%S")),
    ],
)
def test_the_window_spans_rotated_files_in_any_header_format(host, header, given):
    def line(minutes, text):
        return f"{at(minutes, header)} {text}"

    # Without a year, this may not be a leap year, so those lines stay on one day.
    early = -1 if "%y" not in header.lower() and header != "epoch" else -8
    host.write("log/SchedLog.20240229T120000", line(-900, "too early"), "  and its second line")
    host.write("log/SchedLog.20240301T000100", line(-11, "too early"), line(early, "before"))
    host.write("log/SchedLog", line(0, "during"), "Stack dump", line(9, "after"), line(11, "late"))
    taken = host.collect(request("SchedLog", time=given))["SchedLog"]
    kept = [line(early, "before"), line(0, "during"), "Stack dump", line(9, "after")]
    assert taken.splitlines() == kept


def test_shadow_log_keeps_the_jobs_lines_and_other_jobs_errors(host):
    kept = [
        f"{at(-300)} (12.0) (501): Request to run on slot1_2 was ACCEPTED",
        f"{at(-1)} (40.3) (777): ERROR: could not write to the spool",
        f"{at(0)} (12.0) (501>502): File transfer is over",
    ]
    host.write("log/ShadowLog.old", kept[0], f"{at(-200)} (9.0) (400): ERROR long before")
    others = [f"{at(0)} ({job}) (600): talking to <12.0.0.1:9618>" for job in ("112.0", "12.01")]
    host.write("log/ShadowLog", kept[1], *others, kept[2])
    assert host.collect(request("ShadowLog", time=at(0)))["ShadowLog"].splitlines() == kept


def test_a_busy_log_is_cut_to_what_is_nearest_and_to_errors(host):
    chatter = [f"{at(second / 60)} routine" for second in range(-500, 500) for _ in range(20)]
    host.write("log/SchedLog", f"{at(-9)} failed early", *chatter)
    lines = host.collect(request("SchedLog", time=at(0)))["SchedLog"].splitlines()
    assert 2500 < len(lines) <= 3000
    assert f"{at(0)} routine" in lines
    assert lines[0].endswith("failed early")


@pytest.mark.parametrize("time", [None, at(5000)])
def test_the_end_is_taken_when_the_time_is_unknown_or_not_in_the_log(host, time):
    host.write("log/SchedLog", *(f"{at(0)} line {number}" for number in range(900)))
    members = host.collect(request("SchedLog", job=None, time=time))
    assert members["SchedLog"].splitlines() == [f"{at(0)} line {n}" for n in range(400, 900)]
    assert ("its end was taken" in members["collector-notes.txt"]) == bool(time)


@pytest.mark.parametrize("tool", ["condor_q", "condor_history"])
def test_the_job_ad_gives_the_time_and_the_jobs_files(host, tool):
    host.has_job(
        tool,
        EnteredCurrentStatus=int(at(0, "epoch")),
        UserLog=str(host.folder / "my events"),
        Err="it's $(wrong)",
        JobSubmitFile="sweep.submit",
    )
    ours = [f"012 (012.000.000) {at(0)} Job was held.", "\tthe reason", "..."]
    host.write("my events", f"005 (012.001.000) {at(0)} Job terminated.", "\tfine", "...", *ours)
    host.write("it's $(wrong)", "Traceback")
    host.write("sweep.submit", "queue 2")
    host.write("log/SchedLog", f"{at(-60)} an hour before", f"{at(1)} just after")
    members = host.collect(request("SchedLog"))
    assert members["job.log"].splitlines() == ours
    assert (members["job.err"], members["job.sub"]) == ("Traceback\n", "queue 2\n")
    assert members["SchedLog"] == f"{at(1)} just after\n"
    assert any(line.startswith(f"$ {tool}") and "-long" in line for line in commands_in(members))


def test_a_dag_brings_its_own_files(host):
    host.has_job(JobStatus=2, UserLog=str(host.folder / "flow.dag.dagman.log"))
    host.write("flow.dag", "JOB a a.sub")
    host.write("flow.dag.dagman.out", "Node a failed")
    members = host.collect(request("dagman.out"))
    assert members["job.dag"] == "JOB a a.sub\n"
    assert members["job.dag.dagman.out"] == "Node a failed\n"


def test_a_program_that_would_not_start_shows_its_first_bytes(host):
    host.has_job(HoldReasonCode=6, Cmd="run.sh")
    host.write("run.sh", "#!/bin/sh\r")
    command, dump, *_ = host.collect(request("UserLog"))["executable.txt"].splitlines()
    assert command.startswith("$ od")
    assert dump.split()[-2:] == [r"\r", r"\n"]


def test_fatal_errors_are_taken_from_whichever_log_has_them(host):
    host.write("log/SchedLog", f"{at(0)} before", f'{at(0)} ERROR "no spool" at line 9')
    host.write("log/MasterLog", f"{at(0)} all is well")
    members = host.collect(request("grep ERROR", "command", None))
    assert members["SchedLog.errors"] == (host.folder / "log/SchedLog").read_text()
    assert "all is well" not in "".join(members.values())


def test_another_users_job_cannot_point_at_a_file_that_is_not_theirs(host):
    host.has_job(Owner="nobody", Err="private", JobSubmitFile="link")
    host.write("private", "not for them")
    (host.folder / "link").symlink_to("private")
    members = host.collect(request("job stderr"))
    assert "not for them" not in "".join(members.values())
    assert "does not belong to nobody" in members["collector-notes.txt"]


def test_without_an_id_the_newest_held_job_is_chosen_unless_one_is_given(host):
    host.tool("condor_q", r"case $* in *-af*) printf '2 30 0\n5 9 0\n5 21 4\n1 25 0\n';; esac")
    wanted = request("UserLog", job=None)
    assert "$ condor_q -nobatch 21.4" in commands_in(host.collect(wanted))
    assert "$ condor_q -nobatch 7.1" in commands_in(host.collect(wanted, arguments=["7.1"]))
    assert host.run(wanted, arguments=["-name x"]).returncode == 2


def test_on_an_execute_host_the_start_log_gives_the_slot_and_the_time(host):
    host.write(
        "log/StartLog",
        f"{at(-90)} slot1_2[12.0]: Remote job ID is 12.0",
        f"{at(-80)} slot1_1: Remote job ID is 12.01",
        f"{at(0)} slot1_2[12.0]: Changing state and activity: Claimed/Busy -> Preempting/Vacating",
        f"{at(1)} slot1_1: something else",
        f"{at(60)} slot1_2: Changing activity: Busy -> Idle",
    )
    ours = [f"{at(-90)} Job 12.0 set to execute immediately", f"{at(-50)} much later"]
    host.write("log/StarterLog.slot1_2", *ours, f"{at(50)} {'*' * 54}", f"{at(50)} the next job")
    host.write("log/StarterLog.slot1_1", f"{at(0)} another slot")
    members = host.collect(request("StarterLog", host=EXECUTE), request("StartLog", host=EXECUTE))
    assert members["StarterLog.slot1_2"].splitlines() == ours
    assert "StarterLog.slot1_1" not in members
    assert "something else" in members["StartLog"]
    assert "Busy -> Idle" not in members["StartLog"]


def test_the_owners_gridmanager_log_is_taken(host):
    host.has_job(Owner="kim", JobStatus=2)
    host.write("log/GridmanagerLog.kim", f"{at(0)} [61] resource is down")
    host.write("log/GridmanagerLog.lee", f"{at(0)} [62] all is well")
    members = host.collect(request("GridmanagerLog"))
    assert [name for name in members if "Grid" in name] == ["GridmanagerLog.kim"]


def test_secrets_are_removed_and_the_words_around_them_stay(host):
    key = "5e" * 32
    hidden = [
        f'ClaimId (<10.0.0.2:9618?sock=s>#1700000000#7#[Encryption="YES";]{key}) not found',
        f"claim <10.0.0.2:9618>#1700000000#7#{key[:20]} is gone",
        f"token eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJraW0ifQ.{key} was refused",
        f"Authorization: Bearer {key}",
        f"fetching https://store.example/in.dat?sig={key} failed",
        f"fetching https://kim:{key}@store.example/in.dat",
        f"About to exec run.sh --api-key {key} DB_PASSWORD='a {key}'",
        f'{{"access_token": "{key}"}}',
        f'Environment = "ODD_NAME={key}"',
        f"-----BEGIN RSA PRIVATE KEY-----\n{key}\n-----END RSA PRIVATE KEY-----",
    ]
    plain = [
        "TOKEN: No token found.",
        "SEC_PASSWORD_FILE = /etc/condor/pool",
        'GlobalJobId = "ap.example#12.0#1700000000"',
        "via <10.0.0.2:9618?addrs=10.0.0.2-9618&noUDP>",
    ]
    host.write("log/SchedLog", *hidden, *plain)
    taken = host.collect(request("SchedLog", job=None))["SchedLog"]
    assert "5e5e" not in taken
    assert "#1700000000#7#...) not found" in taken
    assert taken.splitlines()[-len(plain) :] == plain


def test_what_could_not_be_had_is_noted_and_is_not_passed_off_as_output(host):
    members = host.collect(
        request("MasterLog", host=None),
        request("tokens", "command", None, "condor_token_list"),
        request("MAX_MASTER_LOG", "setting", None),
    )
    notes = members.pop("collector-notes.txt")
    assert "No MasterLog" in notes and "condor_token_list" in notes and "MAX_MASTER_LOG" in notes
    assert list(members.values()) == ["$ condor_version\n"]


def test_a_broken_configuration_is_evidence(host):
    host.tool("condor_config_val", "echo 'Configuration Error Line 3' >&2; exit 1")
    members = host.collect(request("MasterLog", host=None))
    assert "$ condor_config_val LOG\nConfiguration Error Line 3\n" in members.values()


def test_a_debug_request_takes_the_log_and_changes_nothing(host):
    host.write("log/ShadowLog", f"{at(0)} (12.0) (501): Got request for syscall")
    wanted = request("SHADOW_DEBUG", "debug", command="condor_reconfig")
    assert "syscall" in host.collect(wanted)["ShadowLog"]
    assert "condor_reconfig" not in scripts(report_of(wanted))[0].text


@pytest.mark.parametrize(
    "command",
    [
        "condor_rm 12.0",
        "condor_config_val -rset 'START = false'",
        "condor_config_val -se START=false",
        "condor_config_val -writeconfig file",
        "condor_userprio -resetall",
        "condor_status -pool elsewhere.example",
        "condor_status '<192.0.2.1:9618>'",
        "systemctl restart condor",
        "condor_q; touch file",
        "condor_q > file",
        "condor_q\ntouch file",
        "condor_q $(touch file)",
        "condor_q `touch file`",
        "LD_PRELOAD=x condor_q",
        "condor_status -long HOST_NAME",
        "date -u 010100002030",
        "condor_q 'unclosed",
        "",
    ],
)
def test_a_command_that_is_not_known_to_be_read_only_is_left_out(command):
    assert scripts(report_of(request("site check", "command", command=command))) == []


@pytest.mark.parametrize(
    "text",
    ["$(touch made)", "`touch made`", "'; touch made; '", '"; touch made; "', "x\ntouch made\n#"],
)
def test_hostile_looking_values_stay_text(host, text):
    host.has_job(Err=text.replace("\n", " "), UserLog="-exec")
    members = host.collect(
        request("UserLog", host=text, job=text, time=text),
        request(text, host=text, job=f"12.0{text}", time=f"{at(0)}{text}"),
        request("SchedLog", host=text),
    )
    assert "$ condor_q -long 12.0" in commands_in(members)
    assert not list(host.folder.rglob("made"))


def test_an_argument_reaches_the_tool_as_one_word(host):
    host.tool("condor_status", "printf '[%s]' \"$@\"")
    wanted = request("slot", "command", None, "condor_status -long 'n1; touch made'")
    assert "[-long][n1; touch made]" in "".join(host.collect(wanted).values())
