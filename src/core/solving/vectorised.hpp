#pragma once

// Marks a plain function whose loops gain from AVX2. It is compiled twice and chosen when the
// program starts, so that the program still runs on any x86-64. Elsewhere it means nothing.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define QUOD_VECTORISED [[gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define QUOD_VECTORISED
#endif
