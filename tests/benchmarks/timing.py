"""Timing two things fairly: in turns, in one process, on the processor's clock."""

import platform
import time
from pathlib import Path
from statistics import median


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def race(ours, theirs, rounds=15):
    """The median seconds of each, and the median of their ratios round by round."""
    ours(), theirs()
    times = [(seconds(ours), seconds(theirs)) for _ in range(rounds)]
    return (
        median(a for a, _ in times),
        median(b for _, b in times),
        median(a / b for a, b in times),
    )


def machine():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.split(":")[1].strip() for line in lines if line.startswith("model name")]
    return f"{names[0] if names else platform.processor()}, Python {platform.python_version()}"
