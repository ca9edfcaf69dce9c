/* Preloaded into a program by buildcfg verify. When the loader has done its work, this takes the steps in
   BUILDCFG_STEPS, one a line, and ends the process before main.

     file PATH          opens a library or a Python module, as ctypes or import would
     call NAME          calls a function without arguments, for which 0 is success
     open NAME OPENER   opens a library as another, which is loaded already, would

   It prints "step" before each, "failed WHY" if it fails, and at the end "loaded PATH" and "done". */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void *scope = RTLD_DEFAULT;

static void call(const char *name)
{
    int (*function)(void) = (int (*)(void))dlsym(scope, name);
    int status;
    if (!function) dprintf(1, "failed %s\n", dlerror());
    else if ((status = function()) != 0) dprintf(1, "failed %s returned %d\n", name, status);
}

/* dlopen goes by the run-time path of its caller, so ask the loader where it would look for the opener. */
static void *open_as(const char *name, const char *opener)
{
    void *found = dlopen(name, RTLD_LAZY | RTLD_NOLOAD), *handle = dlopen(opener, RTLD_LAZY | RTLD_NOLOAD);
    Dl_serinfo size, *search;
    unsigned index;
    char path[4096];
    if (found) return found;
    if (handle && dlinfo(handle, RTLD_DI_SERINFOSIZE, &size) == 0 && (search = malloc(size.dls_size))) {
        dlinfo(handle, RTLD_DI_SERINFOSIZE, search);
        dlinfo(handle, RTLD_DI_SERINFO, search);
        for (index = 0; index < search->dls_cnt; ++index) {
            snprintf(path, sizeof path, "%s/%s", search->dls_serpath[index].dls_name, name);
            if (access(path, F_OK) == 0) return dlopen(path, RTLD_LAZY);
        }
    }
    return dlopen(name, RTLD_LAZY); /* That list leaves out the loader's cache. */
}

static int report(struct dl_phdr_info *object, size_t size, void *data)
{
    if (object->dlpi_name[0] == '/') dprintf(1, "loaded %s\n", object->dlpi_name);
    return 0;
}

__attribute__((constructor)) static void take_steps(void)
{
    char *rest = strdup(getenv("BUILDCFG_STEPS")), *step;
    while ((step = strsep(&rest, "\n")) && *step) {
        const char *verb = strsep(&step, " ");
        dprintf(1, "\nstep\n");
        if (strcmp(verb, "call") == 0) {
            call(step);
        } else if (strcmp(verb, "open") == 0) {
            const char *name = strsep(&step, " ");
            if (!open_as(name, step)) dprintf(1, "failed %s\n", dlerror());
        } else if (!(scope = dlopen(step, RTLD_NOW))) {
            dprintf(1, "failed %s\n", dlerror());
            break;
        }
    }
    dprintf(1, "\n");
    dl_iterate_phdr(report, NULL);
    dprintf(1, "done\n");
    _exit(0);
}
