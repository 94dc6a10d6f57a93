"""NumPy, which is loaded only on first use. So at run time its types are `Any`."""

from typing import TYPE_CHECKING, Any, TypeAlias

from ..support.forking import importing

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt

    from . import arrays as arrays

    ArrayLike: TypeAlias = npt.ArrayLike
    Indices: TypeAlias = npt.NDArray[np.uint8]
    Scores: TypeAlias = npt.NDArray[np.int8]
    Counts: TypeAlias = npt.NDArray[np.int64]
else:
    ArrayLike = Indices = Scores = Counts = Any

    class _Arrays:
        def __getattr__(self, name):
            with importing:
                from . import arrays
            return getattr(arrays, name)

    arrays = _Arrays()
