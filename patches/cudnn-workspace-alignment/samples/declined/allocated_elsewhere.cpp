#include <cudnn.h>

void cut(void **workspace, char *storage, int g, size_t each) { workspace[g] = (char *)storage + g * each; }
