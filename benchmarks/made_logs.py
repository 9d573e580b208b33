"""Large, seeded logs in the form that HTCondor 25 writes."""

import heapq
import random
from collections.abc import Iterator
from datetime import datetime, timedelta

START = datetime(2025, 3, 4, 6)
FAULT = (
    "Failed to open '/data/kai/out/7.txt' as standard output: No such file or directory (errno 2)"
)
_USAGE = "\t\tUsr 0 00:{:02}:{:02}, Sys 0 00:00:00  -  {} Usage\n"


def _address(host: int, sock: str) -> str:
    ip = f"10.7.{host // 200}.{host % 200 + 1}"
    return f"<{ip}:9618?addrs={ip}-9618&alias=wn{host}.pool.example&noUDP&sock={sock}>"


def _shadow(job: str, pid: int, rng: random.Random) -> tuple[list[str], list[str]]:
    """What one shadow logs when its job starts, and when it ends."""
    host, sock, own = rng.randrange(400), f"shadow_2210_a35b_{pid}", f"({job}) ({pid}): "
    startd = _address(host, f"startd_{1500 + host}_{host * 163 % 65536:04x}")
    child = f"({job}) ({pid}>{pid + 1}): "
    too_small = "Not entering transfer queue because sandbox ({}) is too small (<= 104857600)."
    start = [
        "*" * 54,
        "** condor_shadow (CONDOR_SHADOW) STARTING UP",
        "** /usr/sbin/condor_shadow",
        "** SubsystemInfo: name=SHADOW type=SHADOW(5) class=DAEMON(1)",
        "** Configuration: subsystem:SHADOW local:<NONE> class:DAEMON",
        "** $CondorVersion: 25.0.3 2025-10-31 BuildID: 847298 $",
        "** $CondorPlatform: x86_64_AlmaLinux9 $",
        f"** PID = {pid} RealUID = 0",
        f"** Log last touched 3/4 06:{rng.randrange(60):02}:{rng.randrange(60):02}",
        "*" * 54,
        "Using config source: /etc/condor/condor_config",
        "Using local config sources: ",
        "   /etc/condor/config.d/00-security",
        "config Macros = 91, Sorted = 91, StringBytes = 2117, TablesBytes = 1520",
        "CLASSAD_CACHING is OFF",
        "Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS",
        f"SharedPortEndpoint: waiting for connections to named socket {sock}",
        f"DaemonCore: command socket at {_address(0, sock)}",
        f"DaemonCore: private command socket at {_address(0, sock)}",
        f"Initializing a VANILLA shadow for job {job}",
        f"{own}LIMIT_DIRECTORY_ACCESS = <unset>",
        f"{own}Request to run on slot1_{rng.randrange(1, 33)}@wn{host}.pool.example"
        f" {startd} was ACCEPTED",
        child + too_small.format(rng.randrange(10**7)),
        f"{child}Transfer exit info: Success = True | Error[0.0] = '' | Ack = BOTH | Line = 0"
        f" | Files = {rng.randrange(1, 9)} | Retry = False",
        f"{own}File transfer completed successfully.",
    ]
    end = [
        child + too_small.format(rng.randrange(10**7)),
        f"{own}File transfer completed successfully.",
        f"{own}Sending DEACTIVATE_CLAIM_JOB_DONE to startd",
        f"{own}Job {job} terminated: exited with status 0",
        f"{own}Reporting job exit reason 100 and attempting to fetch new job.",
        f"(?.?) ({pid}): **** condor_shadow (condor_SHADOW) pid {pid} EXITING WITH STATUS 100",
    ]
    return start, end


def _in_time_order(jobs: Iterator[list[tuple[int, str]]], count: int) -> list[tuple[int, str]]:
    entries: list[tuple[int, str]] = []
    while len(entries) < count:
        entries += next(jobs)
    return heapq.nsmallest(count, entries, key=lambda entry: entry[0])


def shadow_log(lines: int, fault_at: float = 0.5, seed: int = 1) -> str:
    """Interleaved jobs that all succeed, and one held job that far into the file."""
    rng = random.Random(seed)

    def jobs() -> Iterator[list[tuple[int, str]]]:
        for number in range(lines):
            start, end = _shadow(f"{7000 + number // 50}.{number % 50}", 3000 + 2 * number, rng)
            ends = number + rng.randrange(20, 900)
            begun = [(number + index // 11, text) for index, text in enumerate(start)]
            yield begun + [(ends + index // 3, text) for index, text in enumerate(end)]

    entries = _in_time_order(jobs(), lines - 1)
    at = int(fault_at * (len(entries) - 1))
    held = "(61.0) (2999): Job 61.0 going into Hold state (code 7,2): Error from slot1_1@wn3: "
    entries.insert(at, (entries[at][0], held + FAULT))
    return "".join(
        f"{START + timedelta(seconds=s):%m/%d/%y %H:%M:%S} {text}\n" for s, text in entries
    )


def _events(rng: random.Random) -> list[tuple[int, int, str]]:
    host, memory, sent = rng.randrange(400), rng.randrange(5, 1900), rng.randrange(10**7)
    startd = _address(host, f"startd_{1500 + host}_{host * 163 % 65536:04x}")
    starter = _address(host, f"slot1_1_{1500 + host}_{host * 163 % 65536:04x}_{rng.randrange(999)}")
    minutes, seconds = rng.randrange(1, 15), rng.randrange(60)
    took = 60 * minutes + seconds
    runs = ("Run Remote", "Run Local", "Total Remote", "Total Local")
    ended = (
        "Job terminated.\n\t(1) Normal termination (return value 0)\n"
        + "".join(_USAGE.format(minutes, seconds, run) for run in runs)
        + "".join(
            f"\t{sent}  -  {span} Bytes {way} By Job\n"
            for span in ("Run", "Total")
            for way in ("Sent", "Received")
        )
        + "\tPartitionable Resources :    Usage  Request Allocated \n"
        + "\t   Cpus                 :        1        1         1 \n"
        + f"\t   Disk (KB)            : {sent // 1024:8}    10240     10240 \n"
        + f"\t   Memory (MB)          : {memory:8}     2048      2048 "
    )
    running = (
        f"Job executing on host: {startd}\n\tSlotName: slot1_1@wn{host}.pool.example\n"
        f'\tCondorScratchDir = "/var/lib/condor/execute/dir_{rng.randrange(99999)}/scratch"\n'
        "\tCpus = 1\n\tDisk = 10240\n\tGPUs = 0\n\tMemory = 2048"
    )
    grown = (
        f"Image size of job updated: {memory * 1100}\n\t{memory}  -  MemoryUsage of job (MB)\n"
        f"\t{memory * 1024}  -  ResidentSetSize of job (KB)"
    )
    return [
        (0, 0, f"Job submitted from host: {_address(0, 'schedd_2210_a35b')}"),
        (9, 40, f"Started transferring input files\n\tTransferring to host: {starter}"),
        (10, 40, "Finished transferring input files"),
        (11, 1, running),
        (20, 6, grown),
        (took, 40, "Started transferring output files"),
        (took, 40, "Finished transferring output files"),
        (took + 1, 5, ended),
    ]


def event_log(events: int, seed: int = 1) -> str:
    rng = random.Random(seed)

    def jobs() -> Iterator[list[tuple[int, str]]]:
        for number in range(events):
            job = f"({7000 + number // 50}.{number % 50:03}.000)"
            yield [
                (
                    number + after,
                    f"{kind:03} {job} {START + timedelta(seconds=number + after)} {text}",
                )
                for after, kind, text in _events(rng)
            ]

    return "".join(f"{text}\n...\n" for _, text in _in_time_order(jobs(), events))
