/* What a harness may ask of the driver. It is read before the learner's code, in C and in C++. */
#pragma once
#ifdef __cplusplus
extern "C" {
#endif

/* A text has an item for each letter, and each member of an object has a key. */
typedef struct mt_json {
    enum { MT_NULL, MT_NUMBER, MT_TEXT, MT_LIST, MT_OBJECT } kind;
    long number, count;
    char *text, *key;
    struct mt_json *items;
} mt_json;

enum { MT_OTHER, MT_FLAG, MT_LETTER, MT_INTEGER, MT_REAL, MT_ARRAY, MT_POINTER, MT_RECORD, MT_CLASS };

/* One of the learner's types. A class of the C++ library brings functions of its own. */
typedef struct mt_type {
    int kind;
    long size, count, offset; /* `count` is of fields; `offset` and `name` are a field's own */
    const char *name;
    struct mt_type *item, *fields;
    void (*put)(void *, const mt_json *);
    void (*show)(const void *);
    long (*length)(const void *, int depth);
} mt_type;

/* MT_PASSED may take the place of the entry point's grid. MT_IF_A_GRID is for a type that a
   typedef may hide: it is filled only if it has rows. */
enum { MT_PLAIN, MT_ZEROS, MT_PASSED, MT_IF_A_GRID };

/* Which of the job's values is wanted, and for which parameter or variable. */
typedef struct { long index; int role; const char *name; } mt_wanted;

/* The harness defines these two. */
void mt_steps(void);
void mt_flush(void);

void mt_begin(void);
void mt_alone(void);
void mt_arrive(void *instance, void *grid, long size);
void mt_ready(void);
void mt_fail(const char *code, const char *name, const char *text);
extern void *mt_instance;

void *mt_existing(mt_type *, mt_wanted);
void *mt_give(mt_type *, void *place, mt_wanted);
void mt_global(const void *array, long size);
void mt_result(mt_type *, const void *);

void *mt_room(long size);
mt_type *mt_new_type(int kind, long size, mt_type *item);
void mt_add_field(mt_type *record, const char *name, long offset, mt_type *);
void mt_put(mt_type *, void *, const mt_json *);
void mt_put_letter(char *, const mt_json *);
const mt_json *mt_items(const mt_json *);
void mt_show(mt_type *, const void *, const mt_json *like);
void mt_show_text(const char *, long length);
void mt_write(const char *);
long mt_length(mt_type *, const void *, int depth);

/* watching.py puts the two macros at the start and the end of each function. */
enum { MT_MOST_WATCHED = 4096 };
typedef struct { long function, left_over; } mt_frame;
mt_frame mt_enter(int function);
long mt_left_over(void);
long mt_leave(mt_frame *);
#define MT_ENTER(number) mt_frame mt_call __attribute__((cleanup(mt_leave))) = mt_enter(number);
#define MT_AT_THE_END mt_call.left_over = mt_left_over();

#define MT_GLOBAL(array) mt_global(array, sizeof array)

#ifdef __cplusplus
}
#endif
