/* What Dev-C++ and Visual Studio supply. It is read only by a program that names some of it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void);
int mt_scan(FILE *, const char *format, ...);
char *mt_gets(char *line, long size);
#ifdef __cplusplus
}
#endif

#define gets(line) mt_gets(line, 1L << 30)
#define gets_s(line, ...) mt_gets(line, 1L << 30)
#define scanf_s(...) mt_scan(stdin, __VA_ARGS__)
#define fscanf_s mt_scan
#define printf_s printf
#define fprintf_s fprintf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define __int64 long long
#define _TCHAR char
