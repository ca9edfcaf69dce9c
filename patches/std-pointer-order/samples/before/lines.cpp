#include <stdio.h>
#include <string.h>

int count_labelled(FILE *list) {
  char line[80];
  int count = 0;
  while (fgets(line, sizeof(line), list) > 0) count += (strstr(line, "cat") > 0) || (strchr(line, '#') > 0);
  return count;
}
