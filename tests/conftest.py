import pytest

from bullscows import _core


@pytest.fixture(params=_core.kernel_names())
def kernel(request):
    """Runs the test once on each kernel that this CPU has."""
    before = _core.kernel_name()
    _core.use_kernel(request.param)
    yield request.param
    _core.use_kernel(before)
