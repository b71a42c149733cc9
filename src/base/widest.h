/* Compiles one hot function for each width of vector instructions, and runs the widest that this
 * processor has. No sum changes its order, so all of them give the same bits. */
#pragma once

#define INLINED static inline __attribute__((always_inline))

/* Defines `static void name parameters`, which does what the INLINED `body` does. */
// NOLINTBEGIN(bugprone-macro-parentheses)
#ifdef __x86_64__
#define WIDEST(name, body, parameters, arguments)                                    \
    __attribute__((target("avx512f,avx512vl"))) static void name##_avx512 parameters \
    {                                                                                \
        body arguments;                                                              \
    }                                                                                \
    __attribute__((target("avx2"))) static void name##_avx2 parameters               \
    {                                                                                \
        body arguments;                                                              \
    }                                                                                \
    static void name parameters                                                      \
    {                                                                                \
        if (__builtin_cpu_supports("avx512vl"))                                      \
            name##_avx512 arguments;                                                 \
        else if (__builtin_cpu_supports("avx2"))                                     \
            name##_avx2 arguments;                                                   \
        else                                                                         \
            body arguments;                                                          \
    }
#else
#define WIDEST(name, body, parameters, arguments) \
    static void name parameters                   \
    {                                             \
        body arguments;                           \
    }
#endif
// NOLINTEND(bugprone-macro-parentheses)
