#include "kernels/kernel.h"

extern const Kernel portable_kernel;
const Kernel *kernel = &portable_kernel;

#if defined(HAS_AVX2_KERNEL)
extern const Kernel avx2_kernel, avx512_kernel;

#if defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
static void read_cpuid(unsigned leaf, unsigned *out) { __cpuidex((int *)out, (int)leaf, 0); }
static uint64_t read_saved_state(void) { return _xgetbv(0); }
#else
#include <cpuid.h>
static void read_cpuid(unsigned leaf, unsigned *out) {
    __cpuid_count(leaf, 0, out[0], out[1], out[2], out[3]);
}
static uint64_t read_saved_state(void) {
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

static const Kernel *const KERNELS[] = {&avx512_kernel, &avx2_kernel, &portable_kernel, NULL};

static int kernels_out_of_reach(void) {
    enum { EAX, EBX, ECX };
    const unsigned avx_and_popcnt = 3u << 27 | 1u << 23, avx2_and_bmi = 1u << 5 | 1u << 3;
    const unsigned avx512_bytes = 1u << 16 | 1u << 30, ymm_state = 0x06, zmm_state = 0xE6;
    unsigned registers[4];
    read_cpuid(0, registers);
    if (registers[EAX] < 7) return 2;
    read_cpuid(1, registers);
    if ((registers[ECX] & avx_and_popcnt) != avx_and_popcnt) return 2;
    uint64_t saved = read_saved_state();
    read_cpuid(7, registers);
    if ((saved & ymm_state) != ymm_state || (registers[EBX] & avx2_and_bmi) != avx2_and_bmi)
        return 2;
    return (saved & zmm_state) != zmm_state || (registers[EBX] & avx512_bytes) != avx512_bytes;
}
#else
#if defined(HAS_SIMD128_KERNEL)
extern const Kernel simd128_kernel;
static const Kernel *const KERNELS[] = {&simd128_kernel, &portable_kernel, NULL};
#elif defined(HAS_NEON_KERNEL)
extern const Kernel neon_kernel;
static const Kernel *const KERNELS[] = {&neon_kernel, &portable_kernel, NULL};
#else
static const Kernel *const KERNELS[] = {&portable_kernel, NULL};
#endif
static int kernels_out_of_reach(void) { return 0; }
#endif

const Kernel *available_kernel(int index) {
    const Kernel *const *found = KERNELS + kernels_out_of_reach();
    while (*found && index--) found++;
    return *found;
}

void layout_init(Layout *layout, const Space *space) {
    int length = space->length;
    int rows_a_symbol = space->secret.repeats ? length * (length + 1) / 2 : length;
    *layout = (Layout){
        .length = length,
        .symbols = space->symbols,
        .answers = space->answers,
        /* A shuffle reads a slot's low four bits and gives zero if the top bit is set. With
         * four places, 5 + 32 fits the other answers in one page and sets it for the win. */
        .bull_weight = length == 4 ? 5 + 32 : length + 1,
        .repeats = space->secret.repeats,
        .block_bytes = (size_t)(rows_a_symbol * space->symbols) * LANES,
    };
    for (int answer = 0; answer < space->answers; answer++) {
        int slot = layout->bull_weight * space->bulls_of[answer] + space->cows_of[answer];
        layout->slot_of[answer] = (uint8_t)slot;
        if (length > SHUFFLED_LENGTH || answer == winning_answer(space)) continue;
        int field = answer + (answer >= FIRST_PAGE_ANSWERS);
        layout->field_of[field / 4][slot & 15] = (uint8_t)(1 << field % 4 * 2);
        layout->bit_of[field / 8][slot & 15] = (uint8_t)(1 << field % 8);
    }
}

ALWAYS_INLINE void rows_with_length(const Space *space, Set set, RowOffset *offsets,
                                    Interrupt *interrupt, const int length) {
    const int symbols = space->symbols;
    const bool repeats = space->secret.repeats;
    for (size_t i = 0; i < set.size; i++) {
        if (i % LANES == 0 && spend(interrupt, MIN(LANES, set.size - i))) return;
        const Code code = set.codes[i];
        uint64_t copies = 0;
        UNROLL for (int place = 0; place < length; place++) {
            int symbol = (int)symbol_in(code, place, length), band = place;
            if (repeats) {
                band = place * (place + 1) / 2 + (int)(copies >> 4 * symbol & 15);
                copies += (uint64_t)1 << 4 * symbol;
            }
            *offsets++ = (RowOffset)((band * symbols + symbol) * LANES);
        }
    }
}

void find_rows(const Space *space, Set set, RowOffset *offsets, Interrupt *interrupt) {
    if (space->length == 4) rows_with_length(space, set, offsets, interrupt, 4);
    else if (space->length == 5) rows_with_length(space, set, offsets, interrupt, 5);
    else rows_with_length(space, set, offsets, interrupt, space->length);
}
