summary: Guard the Windows-only headers and shims of a tree that was ported to Visual Studio, and use POSIX's.
why: >
  Ports to Windows often replace <sys/time.h> by <winsock.h>, add their own unistd.h and gettimeofday.h, and
  rename popen to _popen, all with no #ifdef. The patch keeps that for Windows, and elsewhere uses what it stood
  for. Code that calls the Windows API for anything else is declined.
source: AlexeyAB/darknet 5b6dd3a0 and its forks; the headers of mingw-w64 and glibc
rewrite: posix-headers
# In lower case, since Windows ignores case.
headers:
  windows.h winsock.h winsock2.h ws2tcpip.h winbase.h windef.h winnt.h winuser.h wtypes.h basetsd.h mmsystem.h
  shlwapi.h shellapi.h psapi.h sdkddkver.h tchar.h conio.h crtdbg.h direct.h corecrt_io.h intrin.h io.h process.h
# In quotes, these are more likely some library's own.
common_names: io.h process.h direct.h
# A tree's header of this name that includes a Windows header is a shim -> the header that it stands for.
shims:
  unistd.h: unistd.h
  getopt.h: getopt.h
  dirent.h: dirent.h
  strings.h: strings.h
  libgen.h: libgen.h
  dlfcn.h: dlfcn.h
  pthread.h: pthread.h
  semaphore.h: semaphore.h
  sched.h: sched.h
  sys/time.h: sys/time.h
  sys/mman.h: sys/mman.h
  mman.h: sys/mman.h
  gettimeofday.h: sys/time.h
# POSIX header -> the names in it that Windows headers and shims also supply.
posix:
  sys/time.h: timeval timezone gettimeofday timersub timeradd timercmp timerclear timerisset
  sys/select.h: fd_set select FD_SET FD_CLR FD_ISSET FD_ZERO
  time.h: timespec clock_gettime nanosleep CLOCK_REALTIME CLOCK_MONOTONIC time clock clock_t time_t
  sys/stat.h: chmod umask S_ISDIR S_ISREG
  stdlib.h: random srandom malloc calloc free exit system rand srand atoi atof
  string.h: memcpy memset strlen strcpy strcmp
  strings.h: strcasecmp strncasecmp bzero
  unistd.h:
    access chdir close dup dup2 execv execve execvp ftruncate getcwd getpid isatty lseek read rmdir sleep unlink
    usleep write ssize_t R_OK W_OK X_OK F_OK STDIN_FILENO STDOUT_FILENO STDERR_FILENO
  stdio.h: fileno popen pclose snprintf
  stdint.h: int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t
  getopt.h: getopt getopt_long getopt_long_only optarg optind opterr optopt no_argument required_argument optional_argument
  dirent.h: DIR dirent opendir readdir closedir rewinddir scandir alphasort DT_DIR DT_REG DT_LNK DT_UNKNOWN
  libgen.h: basename dirname
  dlfcn.h: dlopen dlsym dlclose dlerror RTLD_LAZY RTLD_NOW RTLD_GLOBAL RTLD_LOCAL
  sys/mman.h: mmap munmap PROT_READ PROT_WRITE MAP_SHARED MAP_PRIVATE MAP_FAILED
# Names of Microsoft's C library that mean the same as something of POSIX. `arguments` is a pattern that the
# text between the brackets must match; other calls are declined.
runtime:
  _popen: {define: _popen popen, header: stdio.h, arguments: '.*,\s*"[rw]"\s*'}
  _pclose: {define: _pclose pclose, header: stdio.h}
  _fileno: {define: _fileno fileno, header: stdio.h}
  _fseeki64: {define: _fseeki64 fseeko, header: stdio.h}
  _ftelli64: {define: _ftelli64 ftello, header: stdio.h}
  _access: {define: _access access, header: unistd.h}
  _open: {define: _open open, header: fcntl.h}
  _close: {define: _close close, header: unistd.h}
  O_BINARY: {define: O_BINARY 0}
  __popcnt: {define: __popcnt __builtin_popcount}
  __popcnt64: {define: __popcnt64 __builtin_popcountll}
  _chdir: {define: _chdir chdir, header: unistd.h}
  _getcwd: {define: _getcwd getcwd, header: unistd.h}
  _getpid: {define: _getpid getpid, header: unistd.h}
  _isatty: {define: _isatty isatty, header: unistd.h}
  _rmdir: {define: _rmdir rmdir, header: unistd.h}
  _unlink: {define: _unlink unlink, header: unistd.h}
  _mkdir: {define: "_mkdir(path) mkdir(path, 0777)", header: sys/stat.h}
  _strdup: {define: _strdup strdup, header: string.h}
  _stricmp: {define: _stricmp strcasecmp, header: strings.h}
  _strnicmp: {define: _strnicmp strncasecmp, header: strings.h}
  _isnan: {define: _isnan __builtin_isnan}
  _finite: {define: _finite __builtin_isfinite}
  _snprintf: {define: _snprintf snprintf, header: stdio.h}
  stricmp: {define: stricmp strcasecmp, header: strings.h}
  CLK_TCK: {define: CLK_TCK CLOCKS_PER_SEC, header: time.h}
  _MAX_PATH: {define: _MAX_PATH 260}
  __int64: {define: __int64 long long}
  __declspec: {define: __declspec(linkage), arguments: '\s*dll(ex|im)port\s*'}
# Likewise for <windows.h>. These count only in a unit that includes a Windows header.
api:
  Sleep: {define: Sleep(milliseconds) usleep((milliseconds) * 1000), header: unistd.h}
  MAX_PATH: {define: MAX_PATH 260}
  "TRUE": {define: TRUE 1}
  "FALSE": {define: FALSE 0}
  BOOL: {define: BOOL int}
  BYTE: {define: BYTE uint8_t, header: stdint.h}
  WORD: {define: WORD uint16_t, header: stdint.h}
  DWORD: {define: DWORD uint32_t, header: stdint.h}
  UINT: {define: UINT uint32_t, header: stdint.h}
# Likewise, in .c files only: C++ has its own.
api_in_c:
  min: {define: "min(a, b) (((a) < (b)) ? (a) : (b))"}
  max: {define: "max(a, b) (((a) > (b)) ? (a) : (b))"}
# Patterns for the commonest names that have no sure equivalent.
no_equivalent:
  HANDLE HWND HDC HMODULE HINSTANCE HRESULT SOCKET WINAPI LARGE_INTEGER FILETIME SYSTEMTIME SYSTEM_INFO
  CRITICAL_SECTION INFINITE INVALID_HANDLE_VALUE WIN32_FIND_DATA[AW]? LPC?[TW]?STR LPVOID _?TCHAR _tmain WSA[A-Z]\w+
  closesocket ioctlsocket GetTickCount(64)? timeGetTime QueryPerformance(Counter|Frequency) GetLastError
  Get(System|Local)Time\w* GetSystem(Info|Metrics) GetAsyncKeyState [GS]etCursorPos GetStdHandle SetConsole\w+
  GetModuleFileName[AW]? [GS]etCurrentDirectory[AW]? GetFileAttributes[AW]? GetCurrent(Process|Thread)(Id)?
  Create(File|Directory|Thread|Process|Event|Mutex)[AW]? (Copy|Delete|Move)File[AW]? Find(First|Next)File[AW]?
  CloseHandle WaitFor(Single|Multiple)Objects? LoadLibrary[AW]? GetProcAddress MessageBox[AW]? ShellExecute[AW]?
  OutputDebugString[AW]? PlaySound[AW]? Beep ZeroMemory MultiByteToWideChar WideCharToMultiByte
  _?getche? _?kbhit _find(first|next|close)(i?64)? _finddata_t _beginthread(ex)? _setmode _Crt[A-Z]\w+
  __cpuid(ex)? __rdtsc _BitScan\w+ _Interlocked\w+
