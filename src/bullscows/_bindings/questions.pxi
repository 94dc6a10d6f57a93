# What a guess or an item does to a set.

cdef dict QUESTION_KINDS = {
    "guess": ASK_GUESS, "shot": ASK_SHOT, "high-low": ASK_HIGH_LOW, "slash": ASK_SLASH,
}


cdef int check_decimal(CodeSpace space) except -1:
    cdef int symbol
    for symbol in range(space.native.symbols):
        if not 0 <= <int>space.letters[symbol] - c"0" < DIGITS or space.native.secret.repeats:
            raise ValueError("items need digits without repeats")
    return 0


@cython.final
cdef class Question:
    """A guess or an attack item. Replies are the small numbers that items.h describes."""

    cdef NativeQuestion native
    cdef CodeSpace space

    def __cinit__(self, CodeSpace space not None, str kind not None, str subject not None=""):
        cdef int symbol
        self.space = space
        self.native.kind = QUESTION_KINDS[kind]
        if self.native.kind == ASK_GUESS:
            self.native.subject = space.pack(subject, True)
            return
        check_decimal(space)
        for symbol in range(space.native.symbols):
            self.native.digit_of[symbol] = space.letters[symbol] - c"0"
        if self.native.kind == ASK_SHOT:
            self.native.subject = <Code>space.symbol_of(ord(subject))

    def reply(self, secret):
        cdef Job job = Job()
        cdef Code code = self.space.pack(secret, False)
        cdef uint16_t reply = 0
        list_replies(&self.space.native, &self.native, Set(&code, 1), &reply, &job.watch)
        return reply

    def keep(self, Codes codes not None, int reply):
        cdef Job job = Job()
        cdef Set set = codes.as_set(self.space)
        with nogil:
            keep_reply(&self.space.native, &self.native, reply, set, &job.output, &job.watch)
        return job.take_output(self.space, True)

    def split(self, Codes codes not None):
        """{reply: set}, in the order of the replies."""
        cdef Job job = Job()
        cdef Set set = codes.as_set(self.space)
        cdef size_t sizes[MAX_REPLIES]
        cdef Code *ends[MAX_REPLIES]
        cdef size_t index
        cdef int reply, count = self.count_replies()
        cdef Codes group
        cdef uint16_t *replies = <uint16_t *>allocate(&job.watch, set.size, sizeof(uint16_t))
        groups = {}
        try:
            with nogil:
                list_replies(&self.space.native, &self.native, set, replies, &job.watch)
            job.check()
            for reply in range(count):
                sizes[reply] = 0
            for index in range(set.size):
                sizes[replies[index]] += 1
            for reply in range(count):
                if sizes[reply]:
                    groups[reply] = group = Codes(self.space)
                    ends[reply] = <Code *>allocate(&job.watch, sizes[reply], sizeof(Code))
                    job.check()
                    group.set = Set(ends[reply], sizes[reply])
            with nogil:
                for index in range(set.size):
                    if spend(&job.watch, 1):
                        break
                    ends[replies[index]][0] = set.codes[index]
                    ends[replies[index]] += 1
            job.check()
        finally:
            free(replies)
        return groups

    cdef int count_replies(self) noexcept:
        return MAX_REPLIES if self.native.kind == ASK_HIGH_LOW else MAX_ANSWERS


def shuffled(Codes codes not None):
    cdef Job job = Job()
    cdef CodeSpace space = codes.space
    cdef Set set = codes.as_set(space)
    check_decimal(space)
    with nogil:
        list_shuffled(&space.native, set, &job.output, &job.watch)
    return job.take_output(space, True)


def changed(Codes codes not None, int place, bint high):
    cdef Job job = Job()
    cdef CodeSpace space = codes.space
    cdef Set set = codes.as_set(space)
    cdef unsigned half = 0
    cdef int symbol
    check_decimal(space)
    if not 0 <= place < space.native.length:
        raise ValueError(f"there is no place {place}")
    for symbol in range(space.native.symbols):
        half |= ((space.letters[symbol] >= c"5") == high) << symbol
    with nogil:
        list_changed(&space.native, set, place, half, &job.output, &job.watch)
    return job.take_output(space, True)
