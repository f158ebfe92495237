"""Has the C library give large blocks of memory back to the system as soon as they are freed."""

import ctypes
import platform

# Above asyncio's buffer of 256 kB, which is made anew for each read from a socket.
LARGE_BYTES = 2**20
# The numbers of these settings in glibc's malloc.h.
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def return_large_blocks() -> None:
    """Left to itself, glibc keeps the memory of a whole picture for every thread that has drawn one."""
    if platform.libc_ver()[0] == "glibc":
        for setting in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(setting, LARGE_BYTES)
