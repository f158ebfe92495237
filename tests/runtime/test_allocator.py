import platform
import subprocess
import sys

import pytest

# Prints the megabytes that stay resident after four threads have each used ten, twice over.
PROGRAM = """
import os, sys, threading
from bot.runtime import allocator

def resident():
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

def draw():
    for _ in range(2):
        together.wait()
        picture = b"x" * 10_000_000
        together.wait()
        del picture

if sys.argv[1] == "tuned":
    allocator.return_large_blocks()
before, together = resident(), threading.Barrier(4)
threads = [threading.Thread(target=draw) for _ in range(4)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
print(resident() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has these settings")
def test_threads_keep_no_memory_of_their_large_blocks():
    usual, tuned = (
        float(subprocess.check_output([sys.executable, "-c", PROGRAM, how])) for how in ("usual", "tuned")
    )
    assert tuned < 5 < usual
