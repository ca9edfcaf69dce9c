#include <stdio.h>

int main(void) { return !_popen("camera", "rb"); }
