# For tests: see inspection.h.

EXACT_QUALITY = EXACT


cdef Set few_codes(Searcher searcher, Codes codes, int depth, Cost budget) except *:
    if codes.set.size > FEW_CODES or not 0 < budget <= INFINITE_COST:
        raise ValueError("the size or the budget is out of range")
    return searcher.prepare(codes, depth, 0, 3)


def bounds_of(Searcher searcher not None, Codes codes not None, int depth, guess, Cost budget,
              int looks):
    found = inspect_bounds(searcher.search, few_codes(searcher, codes, depth, budget), depth,
                           codes.space.pack(guess, True), budget, looks)
    searcher.job.check()
    return found


def family_limits_of(Searcher searcher not None, Codes codes not None):
    limits = inspect_families(searcher.search, searcher.prepare(codes, 0, 0, 3))
    searcher.job.check()
    return limits


def moves_of(Searcher searcher not None, Codes codes not None, int depth, Cost budget,
             bint by_classes):
    inspect_moves(searcher.search, few_codes(searcher, codes, depth, budget), depth, budget,
                  by_classes, &searcher.job.output)
    return searcher.job.take_output(codes.space, False)
