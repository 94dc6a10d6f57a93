#include "search/subsets.h"

#include "search/search.h"

enum { BUCKETS = 256, LARGEST_SUBSET = 128, FEWEST_GUESSES = 3, MOST_GUESSES = 5 };

/* Symbols that share a bucket make a larger subset, which is still a subset. */
static int bucket_of(Code code) { return (int)((mask_of(code) * 0x9E3779B1u) >> 24); }

static bool is_hopeless(Search *search, Position position, int bucket) {
    Code codes[LARGEST_SUBSET + 1];
    size_t size = 0;
    for (size_t i = 0; i < position.set.size; i++) {
        codes[size] = position.set.codes[i];
        size += bucket_of(codes[size]) == bucket;
    }
    const size_t width = search->width;
    search->width = FULL_WIDTH;
    Node subset = make_node(search->problem, (Set){codes, size}, position.depth);
    const Cost total = search_node(search, &subset, INFINITE_COST);
    search->width = width;
    return total == INFINITE_COST;
}

bool has_hopeless_subset(Search *search, Position position) {
    const Problem *problem = search->problem;
    const int guesses = problem->steady_depth - position.depth;
    if (problem->steps[problem->steady_depth] != INFINITE_COST || !problem->probes ||
        guesses < FEWEST_GUESSES || guesses > MOST_GUESSES ||
        spend(search->interrupt, position.set.size))
        return false;
    uint32_t sizes[BUCKETS] = {0};
    for (size_t i = 0; i < position.set.size; i++) sizes[bucket_of(position.set.codes[i])]++;
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
        const size_t size = sizes[bucket];
        if (size >> guesses && size <= MIN(LARGEST_SUBSET, position.set.size / 2) &&
            is_hopeless(search, position, bucket))
            return true;
    }
    return false;
}
