"""Time and memory of the word-list reader: `python tests/bench/reader.py`.

Each reading runs in a fresh process, so that its peak includes what calamine allocates.
"""

import io
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5


def make_list(kind, count):
    import openpyxl

    rows = [[f"Crêpe {n}", f"Waffle {n}", f"theme {n % 12}"] for n in range(count)]
    header = ["civilian", "spy", "theme"]
    if kind == "csv":
        return "\n".join(",".join(row) for row in [header, *rows]).encode()
    if kind == "json":
        records = [dict(zip(header, row, strict=True)) for row in rows]
        return json.dumps(records, ensure_ascii=False).encode()
    book = openpyxl.Workbook()
    for row in [header, *rows]:
        book.active.append(row)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def peak_bytes():
    if sys.platform == "win32":
        import psutil

        return psutil.Process().memory_info().peak_wset
    if sys.platform == "linux":  # ru_maxrss would carry over the parent's peak
        status = Path("/proc/self/status").read_text(encoding="utf-8")
        return 1024 * int(status.partition("VmHWM:")[2].split()[0])
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def measure(path):

    from spyhost.words.reader.read import read_list

    data = path.read_bytes()
    before, start = peak_bytes(), time.process_time()
    count = len(read_list(data).entries)
    print(json.dumps([time.process_time() - start, peak_bytes() - before, count]))


def main():
    print(f"format   pairs  size KB  CPU ms  added peak MB   (median of {RUNS})")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "list"
        for kind in ("csv", "json", "xlsx"):
            for count in (2_000, 20_000):
                size = path.write_bytes(make_list(kind, count))
                command = [sys.executable, __file__, path]
                runs = sorted(json.loads(subprocess.check_output(command)) for _ in range(RUNS))
                seconds, memory, read = runs[RUNS // 2]
                assert read == count
                figures = f"{size / 1024:9.0f}{seconds * 1000:8.0f}{memory / 2**20:15.1f}"
                print(f"{kind:6}{count:8}{figures}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure(Path(sys.argv[1]))
    else:
        main()
