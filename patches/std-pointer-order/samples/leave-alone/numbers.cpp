#include <string.h>

bool is_late(const char *line) { return strlen(strstr(line, "cat")) > 0 && strchr(line, '#') - line > 0; }
bool is_early(const char *line, const char *end) { return (end - strchr(line, '#') > 0) && (*strchr(line, '#') > 0); }
