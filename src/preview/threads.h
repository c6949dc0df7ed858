/* What the map asks of OpenMP, in a build with or without it. */
#ifndef BINDER_PREVIEW_THREADS_H
#define BINDER_PREVIEW_THREADS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef _OPENMP
#include <omp.h>
#else
#define omp_get_thread_num() 0
#define omp_get_num_procs() 1
#endif

static inline int32_t threads_available(void)
{
    return omp_get_num_procs();
}

/* Whether this is the thread that started the others. */
static inline bool threads_is_first(void)
{
    return omp_get_thread_num() == 0;
}

#endif
