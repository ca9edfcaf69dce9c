#include <cstdio>
#include <direct.h>
#include <io.h>

#define EXPORT \
    __declspec(dllexport)

EXPORT __int64 answer()
{
    FILE *pipe = _popen("echo 42", "r");
    __int64 value = 0;
    return fscanf(pipe, "%lld", &value) == 1 && _pclose(pipe) == 0 ? value : -1;
}

int main()
{
    bool works = _mkdir("made") == 0 && _access("made", 0) == 0 && rmdir("made") == 0;
    return works && answer() == 42 && _stricmp("Yolo", "YOLO") == 0 ? 0 : 1;
}
