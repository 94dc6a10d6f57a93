"""NumPy is loaded only on first use, so at run time its types are all `Any`."""

from typing import TYPE_CHECKING, Any, TypeAlias

from ..support.forking import LazyModule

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

    arrays = LazyModule(f"{__package__}.arrays")
