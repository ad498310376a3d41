"""This machine's own build, which another machine's is compared with."""

import os
from pathlib import Path

NATIVE_BUILD = Path(os.environ.get("SPRY_NATIVE_BUILD", "build")).resolve()
