"""Sets the calendar of a process that has this folder on its PYTHONPATH."""

import os
import time

_real, _shift = time.time, float(os.environ["SECONDS_AHEAD"])
time.time = lambda: _real() + _shift
