"""NumPy's types for annotations. At run time they are `Any`, so that NumPy need not be loaded."""

from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt

    ArrayLike: TypeAlias = npt.ArrayLike
    Indices: TypeAlias = npt.NDArray[np.uint8]
    Scores: TypeAlias = npt.NDArray[np.int8]
    Counts: TypeAlias = npt.NDArray[np.int64]
else:
    ArrayLike = Indices = Scores = Counts = Any
