# Which kernel runs, and from which sizes.


def kernel_names():
    """Lists the kernels that this CPU can run, fastest first."""
    names = []
    while available_kernel(len(names)) != NULL:
        names.append(available_kernel(len(names)).name.decode())
    return names


def kernel_name():
    return kernel.name.decode()


def use_kernel(name):
    global kernel
    kernel = available_kernel(kernel_names().index(name))


def lower_thresholds(bint lower):
    """This is for tests; see thresholds.h."""
    native_lower_thresholds(lower)
