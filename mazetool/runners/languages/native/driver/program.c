/* Linked with a whole program, to reply with its depth as it ends, if that is asked for. */
#include <stdio.h>
#include <stdlib.h>

#include "driver.h"
#include "watch.c"

__attribute__((destructor(101))) static void reply(void) {
    const char *asked = getenv("MT_WATCHED");
    if (!asked || !*asked) return;
    fputs("\n@mazetool {", stderr);
    write_depth(stderr);
    fputs("}\n", stderr);
}
