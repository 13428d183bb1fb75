// Wine 8's console exits on the flags that portable-pty gives it. That crate prefers a conpty.dll
// to the system's functions, so this one passes each call on without the flags.

void *GetModuleHandleA(const char *name);
void *GetProcAddress(void *module, const char *name);

static void *system_function(const char *name) {
    return GetProcAddress(GetModuleHandleA("kernel32"), name);
}

long CreatePseudoConsole(int size, void *input, void *output, int flags, void *console) {
    long (*create)(int, void *, void *, int, void *) = system_function(__func__);
    return create(size, input, output, 0, console);
}

long ResizePseudoConsole(void *console, int size) {
    long (*resize)(void *, int) = system_function(__func__);
    return resize(console, size);
}

void ClosePseudoConsole(void *console) {
    void (*close)(void *) = system_function(__func__);
    close(console);
}
