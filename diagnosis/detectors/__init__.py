"""Facts that no single record shows: a silence, a loop, a missing event, a disagreement."""

from diagnosis.detectors import attempts, kills, shadows
from diagnosis.facts.index import Facts

DETECTORS = {
    "released-while-busy": shadows.released_while_busy,
    "starter-gave-up": shadows.starter_gave_up,
    "shadow-silence": shadows.shadow_silence,
    "unordered-kill": kills.unordered_kill,
    "died-at-checkpoint": kills.died_at_checkpoint,
    "killed-over-request": kills.killed_over_request,
    "running-after-end": attempts.running_after_end,
    "restart-without-end": attempts.restart_without_end,
    "eviction-loop": attempts.eviction_loop,
    "disconnect-burst": attempts.disconnect_burst,
}


def detect(facts: Facts) -> None:
    for kind, detector in DETECTORS.items():
        facts.add(kind, detector(facts))
