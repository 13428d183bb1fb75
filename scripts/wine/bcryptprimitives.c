// Every Rust program loads this library for its random bytes, and Wine 8 does not have it.

#include <windows.h>

BOOLEAN WINAPI SystemFunction036(void *bytes, ULONG count);

__declspec(dllexport) BOOL ProcessPrng(void *bytes, SIZE_T count) {
    return SystemFunction036(bytes, count);
}

static void open_if_missing(DWORD stream, const char *name) {
    if (GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN) {
        DWORD access = GENERIC_READ | GENERIC_WRITE, sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
        SetStdHandle(stream, CreateFileA(name, access, sharing, NULL, OPEN_EXISTING, 0, NULL));
    }
}

// Windows gives a program in a pseudo-console that console's streams. Wine 8 gives it none, so
// they are opened here, before the program starts.
BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved) {
    if (reason == DLL_PROCESS_ATTACH) {
        open_if_missing(STD_INPUT_HANDLE, "CONIN$");
        open_if_missing(STD_OUTPUT_HANDLE, "CONOUT$");
        open_if_missing(STD_ERROR_HANDLE, "CONOUT$");
    }
    return TRUE;
}
