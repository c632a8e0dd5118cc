"""Rows of measure, figure and target, as a Markdown table under a line about the machine."""

import math
import os
import platform
from pathlib import Path
from statistics import median

import psutil

MEGABYTE = 1024 * 1024


def p99(values):
    return sorted(values)[math.ceil(0.99 * len(values)) - 1]


def milliseconds(seconds):
    return f"{seconds * 1000:.{2 if seconds < 0.1 else 0}f} ms"


def kilobytes(size):
    return f"{size / 1000:.1f} KB"


def spread(delays):
    return f"median {milliseconds(median(delays))}, p99 {milliseconds(p99(delays))}"


def verdict(target, met):
    return f"{target}: {'met' if met else 'MISSED'}"


def ratio_row(measure, ratio, at_most):
    target = verdict(f"at most {at_most}×", ratio <= at_most) if at_most else ""
    return measure, f"{ratio:.2f}×", target


def hardware(versions):
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text(encoding="utf-8").splitlines() if cpuinfo.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    memory = psutil.virtual_memory().total / 1024 / MEGABYTE
    versions = {"Python": platform.python_version(), **versions}
    return (
        f"{next(names, platform.machine())}, {os.cpu_count()} cores, {memory:.0f} GB, "
        f"{platform.system()}; {', '.join(' '.join(each) for each in versions.items())}; "
        f"load average {psutil.getloadavg()[0]:.1f} at the start"
    )


def print_table(heading, rows):
    widths = [max(len(row[column]) for row in [heading, *rows]) for column in range(len(heading))]
    for row in [heading, ["-" * width for width in widths], *rows]:
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(f"| {' | '.join(cells)} |")
