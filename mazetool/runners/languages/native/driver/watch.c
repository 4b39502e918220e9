/* Counts how often each function is on the stack. Part of driver.c, and of program.c. */

static __thread int on_the_stack[MT_MOST_WATCHED];
static int deepest;

mt_frame mt_enter(int function) {
    if (++on_the_stack[function] > deepest) deepest = on_the_stack[function];
    return (mt_frame){function};
}

/* A function that lacks its `return` gives what its last call left in the register. These two
   carry that value past the counting, so that such a program does as it did for its author. */
long mt_left_over(void) {}

long mt_leave(mt_frame *frame) {
    on_the_stack[frame->function]--;
    return frame->left_over;
}

static void write_depth(FILE *file) { fprintf(file, deepest ? "\"depth\":%d" : "\"depth\":null", deepest); }
