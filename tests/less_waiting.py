"""Page tests would spend a third of their time on the disk and on the garbage collector."""

import gc
import os
import shutil

_MEMORY = "/dev/shm"
_ROOM = 2 * 1024**3  # a container's is often far smaller


def keep_test_folders_in_memory():
    """Every save waits for the disk, and a test's app writes its file out after each request."""
    if os.access(_MEMORY, os.W_OK) and shutil.disk_usage(_MEMORY).free > _ROOM:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", _MEMORY)


def collect_garbage_seldom():
    """The cards, the app's code and the tests stay to the end, so they need no looking over."""
    gc.freeze()
    gc.set_threshold(20_000)
