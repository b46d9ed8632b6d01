// Stands in for the two functions of libc that would make ThreadSanitizer lose track. Shared libraries call these too.
#include <sched.h>

int cloneItself(int (*run)(void*), void* stack, int flags, void* argument, int* pidFile) asm("__interceptor_clone");
int cloneApart(int (*run)(void*), void* stack, int flags, void* argument, int* pidFile) asm("clone");
int keepLoaded(void* library) asm("dlclose");

// QProcess lends the child its memory until the exec. ThreadSanitizer marks the child as not to be followed, and so
// would mark the thread that started it too.
int cloneApart(int (*run)(void*), void* stack, int flags, void* argument, int* pidFile) {
    return cloneItself(run, stack, (flags & CLONE_VFORK) != 0 ? flags & ~CLONE_VM : flags, argument, pidFile);
}

// It ends the program if a library that a suppression names is unloaded, as Mesa's driver is where it gives no context.
int keepLoaded(void*) {
    return 0;
}
