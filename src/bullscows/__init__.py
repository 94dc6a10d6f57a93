from .kernels import pick_kernel
pick_kernel()
from .rules import *
from .candidates import Candidates
from .solver.api import solve
