// Makes the kernel seem to have Landlock of this VERSION at most, or with 0 none at all.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>

enum { CREATE_RULESET = 444, ASK_FOR_VERSION = 1 };

long syscall(long number, long a, long b, long c, long d, long e, long f) {
    long (*real)(long, ...) = dlsym(RTLD_NEXT, "syscall");
    if (number == CREATE_RULESET && VERSION == 0) {
        errno = ENOSYS;
        return -1;
    }
    long result = real(number, a, b, c, d, e, f);
    return number == CREATE_RULESET && (int)c == ASK_FOR_VERSION && result > VERSION ? VERSION : result;
}
