/* Pauses that take no time, and msvc_compat.h's functions. A learner's own of the same name wins. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define RETURNS(name, value) __attribute__((weak)) int name() { return value; }

RETURNS(system, 0) RETURNS(sleep, 0) RETURNS(usleep, 0) RETURNS(nanosleep, 0) RETURNS(Sleep, 0)
RETURNS(getch, '\r') RETURNS(_getch, '\r') RETURNS(getche, '\r') RETURNS(_getche, '\r')
RETURNS(kbhit, 1) RETURNS(_kbhit, 1)

char *mt_gets(char *line, long size) {
    if (!fgets(line, size, stdin)) return NULL;
    line[strcspn(line, "\r\n")] = 0;
    return line;
}

/* scanf_s has a size after the place for each text or letter. */
int mt_scan(FILE *file, const char *format, ...) {
    void *p[12] = {0};
    int count = 0;
    va_list rest;
    va_start(rest, format);
    for (const char *at = format; count < 12 && (at = strchr(at, '%')) && *++at; at += !!*at) {
        if (*at == '%' || *at == '*') continue;
        at += strspn(at, "0123456789hlLz");
        p[count++] = va_arg(rest, void *);
        if (strchr("sc[", *at)) (void)va_arg(rest, unsigned);
    }
    va_end(rest);
    return fscanf(file, format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11]);
}
