# Steps of check_release.sh that run on this machine's own kind of Linux.

compilers() {
    local compiler include
    include=$(python -c 'import sysconfig; print(sysconfig.get_path("include"))')
    for compiler in gcc clang "clang --target=aarch64-linux-gnu"; do
        printf '%s\n' "$NATIVE"/*/*.c | xargs -P "$(nproc)" -n 1 $compiler "${STRICT_C[@]}" -c
    done
    for compiler in gcc clang; do
        $compiler -O1 -Wall -Werror -DPy_LIMITED_API=0x030B0000 -I"$NATIVE" -isystem "$include" -c core.c
    done
}

configuration() {
    local pair
    for pair in linux:x86_64,aarch64 macos:x86_64,arm64 windows:AMD64,ARM64; do
        cibuildwheel --print-build-identifiers --platform "${pair%:*}" --archs "${pair#*:}" "$SDIST"
    done | sort >identifiers
    local python free
    free=$(CIBW_BUILD='*' cibuildwheel --print-build-identifiers --platform linux "$SDIST" | grep -o '^cp[0-9]*t')
    for python in cp311 $free; do
        printf '%s\n' "$python"-{{many,musl}linux_{x86_64,aarch64},macosx_{x86_64,arm64},win_{amd64,arm64}}
    done | sort -u | diff - identifiers
    cibuildwheel --print-build-identifiers --platform pyodide "$SDIST" | grep pyodide_wasm32
    from_conda_forge lint actionlint
    lint/bin/actionlint "$ROOT"/.github/workflows/*.yml
}

# qemu64 has neither AVX2 nor POPCNT. Nor can current NumPy run on it, so this takes our oldest.
old_cpu() {
    new_venv old "$(find_python 3.11)" "$WHEEL" "numpy==1.24.*"
    unset OPENBLAS_CORETYPE # a choice made for the real CPU would crash NumPy on this one
    local python=(qemu-x86_64 -cpu qemu64 "$WORK/old/bin/python")
    "${python[@]}" -m bullscows --version | grep portable
    plays_a_game "${python[@]}" -m bullscows
    "${python[@]}" -m bullscows solve --rules mastermind | grep 'total 5625 (proven'
    "${python[@]}" outside/examples/custom_strategy.py | grep 'cubes: total 3708'
}

git_install() {
    new_venv from-git "$(find_python 3.11)" "git+file://$ROOT"
    plays_a_game from-git/bin/bullscows
}

fuzz() {
    local target
    for target in code answer log save view engine tree checkpoint; do
        PYTHONHASHSEED=0 python "$ROOT/tests/fuzz.py" "$target" -seed=1 \
            -max_total_time="$FUZZ_SECONDS" >fuzz.log 2>&1 || { tail -n 40 fuzz.log; return 1; }
        echo "$target: $(grep '^Done' fuzz.log)"
    done
}

sanitizers() {
    local flags="-DBULLSCOWS_CHECKED -fsanitize=address,undefined -fno-sanitize-recover=all"
    CC=gcc CFLAGS=$flags LDFLAGS=$flags new_venv checked "$(find_python 3.11)" --no-cache-dir "$SDIST" pytest
    # Python frees little at exit, so leaks are left to the tests that watch the memory.
    # Unlike malloc, GCC's AddressSanitizer keeps its locks across a fork, and the child can hang.
    LD_PRELOAD="$(gcc -print-file-name=libasan.so) $(gcc -print-file-name=libstdc++.so)" \
        ASAN_OPTIONS=detect_leaks=0 run_tests checked -k "not a_fork_while_another_thread"
}

threads() {
    local flags="-DBULLSCOWS_CHECKED -fsanitize=thread"
    CC=gcc CFLAGS=$flags LDFLAGS=$flags new_venv raced "$(find_python 3.11)" --no-cache-dir "$SDIST" pytest
    # GCC's ThreadSanitizer cannot start under the address randomisation of recent kernels.
    (cd outside && setarch -R env LD_PRELOAD="$(gcc -print-file-name=libtsan.so)" TSAN_OPTIONS=halt_on_error=1 \
        "$WORK/raced/bin/python" -m pytest -q -p no:cacheprovider -m "slow or not slow" tests/test_threads.py)
}

pythons() {
    local version
    for version in 3.11 3.12 3.13; do
        new_venv "py$version" "$(find_python $version)" "$WHEEL" pytest gymnasium
        run_tests "py$version"
    done
}

free_threaded() {
    from_conda_forge conda-free python-freethreading pip
    new_venv free conda-free/bin/python "$SDIST" pytest
    free/bin/python -c 'import sys, bullscows; assert not sys._is_gil_enabled(); print(sys.version)'
    run_tests free -k "hardening or threads or executor"
}
