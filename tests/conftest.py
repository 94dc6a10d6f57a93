import signal

import pytest

from bullscows import _core
from bullscows.solver import driver, scheduler

# A background job ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(params=_core.kernel_names())
def kernel(request):
    """Runs the test once on each kernel that this CPU has."""
    before = _core.kernel_name()
    _core.use_kernel(request.param)
    yield request.param
    _core.use_kernel(before)


@pytest.fixture
def thresholds():
    """Gives a generator that yields once as tuned, and once with the large sets' paths lowered."""

    def each():
        yield "tuned"
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(driver, "SMALLEST_SPLIT", 6)
            patch.setattr(scheduler, "LEAST_ALLOWANCE", 200)
            _core.lower_thresholds(True)
            yield "lowered"
            _core.lower_thresholds(False)

    yield each
    _core.lower_thresholds(False)
