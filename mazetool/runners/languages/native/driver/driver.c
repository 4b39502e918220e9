/* Does one job, as language.py describes. It is linked with the learner's program and a harness. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <unistd.h>

#include "driver.h"
#include "json.c"
#include "values.c"
#include "watch.c"

void *mt_instance;
static mt_json job;
static const mt_json *values;
static struct made { mt_type *type; void *place; } *made;
static void *passed;        /* the entry point's argument for the grid */
static struct { const void *array; long size; } globals[64];
static int replies, global_count, has_begun, has_arrived, is_running, is_ready;
static long passed_size, own[2];
static char *result, *stack_top;

static void reply(const char *json) { dprintf(replies, "\n@mazetool %s\n", json); }

static void flush(void) {
    mt_flush();
    fflush(stdout);
}

void mt_ready(void) {
    if (is_ready++) return;
    char seen[128], size[64] = "null";
    flush();
    if (write(1, "\0mazetool\0", 10) < 0) _exit(1);
    if (own[0] && own[1]) sprintf(size, "[%ld,%ld]", own[0], own[1]);
    sprintf(seen, "{\"arrived\":%s,\"asked\":%s,\"own\":%s}", has_arrived ? "true" : "false",
            lseek(0, 0, SEEK_CUR) > 0 ? "true" : "false", size);
    reply(seen);
    memset(on_the_stack, deepest = 0, sizeof on_the_stack); /* the set-up does not count */
}

/* The last reply. A crash's comes without the values, which may no longer be sound. */
void mt_fail(const char *code, const char *name, const char *text) {
    static char *json;
    static size_t size;
    if (!is_running) _exit(1);
    mt_ready();
    flush();
    out = open_memstream(&json, &size);
    mt_write("{\"last\":true,");
    write_depth(out);
    if (code) {
        fprintf(out, ",\"error\":\"%s\",\"name\":", code);
        mt_show_text(name, strlen(name));
        mt_write(",\"text\":");
        mt_show_text(text, strlen(text));
    }
    if (!code || !strcmp(code, "exit")) {
        fprintf(out, ",\"value\":%s,\"values\":[", result ? result : "null");
        for (long n = 0; n < values->count; n++) {
            mt_write(n ? "," : "");
            if (made[n].type) mt_show(made[n].type, made[n].place, values->items + n);
            else mt_write("null");
        }
        mt_write("]");
    }
    mt_write("}");
    fclose(out);
    reply(json);
    _exit(0);
}

/* No malloc here: the heap may be what is broken. */
static void on_signal(int number, siginfo_t *info, void *context) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    unsigned long depth = stack_top - (char *)info->si_addr;
    int is_bad_access = number == SIGSEGV || number == SIGBUS;
    int is_overflow = is_bad_access && depth > stack.rlim_cur / 2 && depth < stack.rlim_cur + (16 << 20);
    const char *name = is_bad_access ? "segmentation fault: it used a bad index or pointer"
                       : number == SIGFPE ? "it divided by zero"
                       : "it was aborted, by a failed assertion or by misused memory";
    char json[256];
    if (!is_ready) raise(number);
    int size = snprintf(json, sizeof json, "\n@mazetool {\"last\":true,\"error\":\"%s\",\"name\":\"%s\"}\n",
                        is_overflow ? "overflow" : "exception", name);
    _exit(write(replies, json, size) < 0);
}

static void catch_crashes(void) {
    static char room[1 << 17];
    int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL};
    struct sigaction action = {.sa_sigaction = on_signal};
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, NULL);
    for (int n = 0; n < 5; n++) sigaction(numbers[n], &action, NULL);
}

static void redirect_input(const char *path) {
    FILE *file = fopen(path ? path : ".blank", path ? "r" : "w+");
    if (!path) {
        unlink(".blank");
        for (int n = 0; n < 10000; n++) fputc('\n', file);
        rewind(file);
    }
    dup2(fileno(file), 0);
}

/* Before the constructor of any of the learner's globals. */
__attribute__((constructor(101))) static void take_the_job(void) {
    char *line = NULL;
    size_t size = 0;
    stack_top = __builtin_frame_address(0);
    replies = dup(2);
    reply("{}");
    if (getline(&line, &size, fdopen(dup(0), "r")) < 0) _exit(0);
    job = parse(&line);
    values = member(&job, "values");
    made = calloc(values->count, sizeof *made);
    has_digits = member(&job, "digits")->number;
    wall = member(&job, "wall")->kind ? *member(&job, "wall") : (mt_json){MT_NUMBER, 1};
    redirect_input(member(&job, "input")->text);
    catch_crashes();
}

static void on_exit_call(void) { mt_fail("exit", "exit", ""); }

void mt_alone(void) {
    is_running = 1;
    atexit(on_exit_call);
    mt_steps();
    mt_fail(NULL, NULL, NULL);
}

void mt_arrive(void *instance, void *grid, long size) {
    if (is_running || !has_begun) return;
    has_arrived = 1, mt_instance = instance, passed = grid, passed_size = size;
    mt_alone();
}

static void at_the_end(void) { mt_arrive(NULL, NULL, 0); }

void mt_begin(void) {
    if (has_begun++) return;
    if (!member(&job, "entry")->number) mt_alone();
    atexit(at_the_end); /* before the destructor of any global */
}

void mt_global(const void *array, long size) {
    if (global_count < 64) globals[global_count].array = array, globals[global_count++].size = size;
}

void *mt_give(mt_type *type, void *place, mt_wanted wanted) {
    if (wanted.role == MT_IF_A_GRID && !(type->item && type->item->kind >= MT_ARRAY)) return place;
    now = wanted, now_type = type;
    mt_put(type, place, values->items + wanted.index);
    made[wanted.index] = (struct made){type, place};
    return place;
}

static int is_alike(mt_type *a, mt_type *b) {
    if (a == b) return 1;
    if (a->kind != b->kind || a->size != b->size || a->kind > MT_POINTER) return 0;
    return a->kind < MT_ARRAY || is_alike(a->item, b->item);
}

/* An array, as a parameter of this type takes it. */
static void *as(mt_type *type, void *array) {
    return type->kind == MT_ARRAY ? array : memcpy(mt_room(sizeof array), &array, sizeof array);
}

/* The grid that the entry point passed, where it is known to have room for the maze. */
static void *adopted(mt_type *type, mt_wanted wanted) {
    int is_pointer = type->kind == MT_POINTER || passed_size != type->size;
    void *place = is_pointer ? *(void **)passed : passed;
    mt_type *whole = type->kind == MT_POINTER ? NULL : type;
    for (int n = 0; is_pointer && n < global_count; n++)
        if (globals[n].array == place) whole = mt_new_type(MT_ARRAY, globals[n].size, type->item);
    if (!whole || !place) return NULL;
    for (int depth = 0; depth < 2; depth++) own[depth] = mt_length(whole, place, depth);
    mt_give(whole, place, wanted);
    return is_pointer ? as(type, place) : place;
}

/* The maze is one and the same wherever it is named, if the types allow. */
void *mt_existing(mt_type *type, mt_wanted wanted) {
    struct made *it = made + wanted.index;
    if (it->type && is_alike(it->type, type)) return it->place;
    if (it->type && it->type->kind == MT_ARRAY && type->kind == MT_POINTER && is_alike(it->type->item, type->item))
        return as(type, it->place);
    return wanted.role == MT_PASSED && passed ? adopted(type, wanted) : NULL;
}

void mt_result(mt_type *type, const void *place) {
    static size_t size;
    mt_type *row = type->kind == MT_POINTER || type->kind == MT_ARRAY ? type->item : NULL;
    int is_grid = row && (row->kind == MT_POINTER || row->kind == MT_ARRAY) && row->item->kind < MT_ARRAY;
    if (type->kind == MT_POINTER && !is_grid && row->kind != MT_LETTER && row->kind < MT_RECORD && *(void **)place)
        mt_fail("unmade", "what it returns", "a pointer does not say how many items there are");
    out = open_memstream(&result, &size);
    mt_show(type, place, is_grid ? values->items : NULL);
    fclose(out);
}
